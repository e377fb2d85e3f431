// Binary fields for the generators. An element is a big integer whose bit i goes with z^i.

/** @param {bigint} modulus a trinomial */
export function binaryField(modulus) {
  const degree = modulus.toString(2).length - 1;

  /** @type {(a: bigint, b: bigint) => bigint} for a reduced a */
  function mul(a, b) {
    let product = 0n;
    for (const bit of b.toString(2)) {
      product <<= 1n;
      if (product >> BigInt(degree)) product ^= modulus;
      if (bit === '1') product ^= a;
    }
    return product;
  }

  const tail = modulus ^ (1n << BigInt(degree));

  /** @type {(a: bigint, count: number) => bigint} A square is its root's bits, read in base 4. */
  function squareTimes(a, count) {
    if (count === 0) return a;
    let square = BigInt(`0b${[...a.toString(2)].join('0')}`);
    for (let high = square >> BigInt(degree); high; high = square >> BigInt(degree)) {
      square ^= (high << BigInt(degree)) ^ high ^ (high * (tail ^ 1n));
    }
    return squareTimes(square, count - 1);
  }

  /** @param {bigint} a not zero */
  function invert(a) {
    let [r, s, x, y] = [a, modulus, 1n, 0n];
    while (r !== 1n) {
      const gap = r.toString(2).length - s.toString(2).length;
      if (gap < 0) [r, s, x, y] = [s, r, y, x];
      r ^= s << BigInt(Math.abs(gap));
      x ^= y << BigInt(Math.abs(gap));
    }
    return x;
  }

  /** @param {bigint} a */
  function halfTrace(a) {
    let sum = a;
    for (let i = 0; i < (degree - 1) / 2; i++) sum = squareTimes(sum, 2) ^ a;
    return sum;
  }

  /** @type {(map: (a: bigint) => bigint, count: number) => bigint[]} the images of z^0, z^1, ... */
  const matrix = (map, count) =>
    Array.from({ length: count }, (_, i) => map(mul(1n, 1n << BigInt(i))));

  return { mul, squareTimes, invert, halfTrace, matrix };
}
