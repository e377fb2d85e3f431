// The fields GF(2)[z]/(z^m + z^k + 1), for odd m.

const bitLength = (a) => a.toString(2).length;

/**
 * The field in spread form: a BigInt with each coefficient in a slot wide enough to count to m. An
 * integer product then counts the terms of each coefficient within its slot, and the low bits of
 * the counts are the carry-less product. That is far quicker than a loop over BigInts.
 */
function spreadField(m, middleExponent) {
  const width = bitLength(m);
  const gap = '0'.repeat(width - 1);
  const slot = new RegExp(`(.)${gap}`, 'g');
  const from = (bits) => BigInt(`0b${[...bits.toString(2)].join(gap)}`);
  const [degree, middle] = [m, middleExponent].map((exponent) => BigInt(width * exponent));
  const lowBits = from(2n ** BigInt(m) - 1n);

  function mul(a, b) {
    let product = a * b;
    for (let high = (product >> degree) & lowBits; high !== 0n; high = product >> degree) {
      product = (product & lowBits) ^ high ^ (high << middle);
    }
    return product & lowBits;
  }

  return {
    from,
    toBits: (a) => BigInt(`0b${`${a.toString(2)}${gap}`.replace(slot, '$1')}`),
    mul,
    sqr: (a) => mul(a, a),
  };
}

/**
 * The field on ordinary BigInts, which have the coefficient of z^i in bit i. Operands may be
 * unreduced, and results are reduced. `spread` has the quicker form for long computations.
 */
export function binaryField(m, middleExponent) {
  const [degree, middle] = [m, middleExponent].map(BigInt);
  const modulus = 2n ** degree + 2n ** middle + 1n;
  const spread = spreadField(m, middleExponent);

  function reduce(polynomial) {
    let a = polynomial;
    for (let high = a >> degree; high !== 0n; high = a >> degree) {
      a = BigInt.asUintN(m, a) ^ high ^ (high << middle);
    }
    return a;
  }

  const onBits =
    (operation) =>
    (...operands) =>
      spread.toBits(operation(...operands.map((a) => spread.from(reduce(a)))));

  function squareTimes(a, n) {
    let power = a;
    for (let i = 0; i < n; i++) power = spread.sqr(power);
    return power;
  }

  /** The sum of a^(4^i) for i from 0 to (m − 1)/2. */
  function halfTrace(a) {
    let total = a;
    for (let i = 0; i < (m - 1) / 2; i++) total = squareTimes(total, 2) ^ a;
    return total;
  }

  /** The binary Euclidean algorithm, in which g·a = u and h·a = v throughout. It sends 0 to 0. */
  function inv(a) {
    let [u, v, g, h] = [reduce(a), modulus, 1n, 0n];
    if (u === 0n) return 0n;
    while (u !== 1n) {
      if (u & 1n) {
        if (u < v) [u, v, g, h] = [v, u, h, g];
        u ^= v;
        g ^= h;
      }
      u >>= 1n;
      g = (g & 1n ? g ^ modulus : g) >> 1n;
    }
    return g;
  }

  /** The i with Tr(z^i) = 1. By Newton's identities: 0, and the multiples of m − k if it is odd. */
  const traceBits = [0n];
  const step = degree - middle;
  if (step & 1n) for (let i = step; i < degree; i += step) traceBits.push(i);

  return {
    m,
    modulus,
    spread,
    reduce,
    inv,
    add: (a, b) => reduce(a ^ b),
    mul: onBits(spread.mul),
    sqr: onBits(spread.sqr),
    squareTimes: (a, n) => onBits((value) => squareTimes(value, n))(a),
    sqrt: onBits((a) => squareTimes(a, m - 1)),
    halfTrace: onBits(halfTrace),
    trace: (a) => traceBits.reduce((sum, i) => sum ^ ((reduce(a) >> i) & 1n), 0n),
  };
}
