// The fields F = GF(2)[z]/(z^127 + z^63 + 1) and K = F[u]/(u² + u + 1), in spread form.
//
// A spread polynomial is a BigInt with the coefficient of z^i in byte i. An integer product then
// counts the terms of each coefficient, at most 128, within that coefficient's byte, and the low
// bits of the counts are the carry-less product. That is far quicker than a loop over BigInts.
//
// An element v₀ + v₁u of K is the pair [v₀, v₁].

export const spread = (bits) => BigInt(`0x${[...bits.toString(2)].join('0')}`);
export const compact = (a) => BigInt(`0b${a.toString(16).replace(/(.)./g, '$1')}`);

/** z^exponent. */
export const monomial = (exponent) => 1n << BigInt(8 * exponent);

const LOW_BITS = spread(2n ** 256n - 1n);
const DEGREE = 8n * 127n;
const MIDDLE = 8n * 63n;
const BELOW_DEGREE = monomial(127) - 1n;

/** The element of F for a polynomial, or for an integer product of two. */
export function reduce(counts) {
  let a = counts & LOW_BITS;
  for (let high = a >> DEGREE; high !== 0n; high = a >> DEGREE) {
    a = (a & BELOW_DEGREE) ^ high ^ (high << MIDDLE);
  }
  return a;
}

export const baseMul = (a, b) => reduce(a * b);

/** a^(2^n). */
export function baseSquareTimes(a, n) {
  let power = a;
  for (let i = 0; i < n; i++) power = baseMul(power, power);
  return power;
}

/** A GF(2)-linear map on F as a matrix, whose columns are computed at first use. */
function asMatrix(map) {
  const columns = [];
  return (a) => {
    const digits = a.toString(16);
    let image = 0n;
    for (let i = 0; 2 * i < digits.length; i++) {
      if (digits[digits.length - 1 - 2 * i] === '0') continue;
      columns[i] ??= map(monomial(i));
      image ^= columns[i];
    }
    return image;
  };
}

export const baseSqrt = asMatrix((a) => baseSquareTimes(a, 126));

/** The sum of a^(4^i) for i from 0 to 63. */
export const baseHalfTrace = asMatrix((a) => {
  let total = a;
  for (let i = 0; i < 63; i++) total = baseSquareTimes(total, 2) ^ a;
  return total;
});

export const baseTrace = (a) => a & 1n;

/** Each step goes from a^(2^n − 1) to a^(2^(n·factor) − 1), and 126 = 2·3·3·7. */
const INVERSION_STEPS = [
  [1, 2],
  [2, 3],
  [6, 3],
  [18, 7],
].map(([n, factor]) => {
  const raise = (a) => baseSquareTimes(a, n);
  return { raise: n > 6 ? asMatrix(raise) : raise, factor };
});

/** a^(2^127 − 2), which sends 0 to 0. */
export function baseInv(a) {
  let power = a;
  for (const { raise, factor } of INVERSION_STEPS) {
    const start = power;
    for (let i = 1; i < factor; i++) power = baseMul(raise(power), start);
  }
  return baseMul(power, power);
}

export const ZERO = [0n, 0n];
export const ONE = [1n, 0n];
export const U = [0n, 1n];

export const equal = (v, w) => v[0] === w[0] && v[1] === w[1];
export const add = (v, w) => [v[0] ^ w[0], v[1] ^ w[1]];
export const sum = (...terms) => terms.reduce(add);

export function mul(v, w) {
  const low = v[0] * w[0];
  return [reduce(low ^ (v[1] * w[1])), reduce(low ^ ((v[0] ^ v[1]) * (w[0] ^ w[1])))];
}

export const sqr = ([v0, v1]) => [baseMul(v0 ^ v1, v0 ^ v1), baseMul(v1, v1)];

/** The product with an element `a` of F. */
export const scale = ([v0, v1], a) => [baseMul(v0, a), baseMul(v1, a)];

export const mulU = ([v0, v1]) => [v1, v0 ^ v1];
export const conjugate = ([v0, v1]) => [v0 ^ v1, v1];
export const norm = ([v0, v1]) => baseMul(v0 ^ v1, v0) ^ baseMul(v1, v1);
export const inv = (v) => scale(conjugate(v), baseInv(norm(v)));
export const sqrt = ([v0, v1]) => [baseSqrt(v0 ^ v1), baseSqrt(v1)];
export const trace = (v) => baseTrace(v[1]);

/** One of the two y with y² + y = v + u·Tr(v). */
export function solveQuadratic([v0, v1]) {
  const half = baseHalfTrace(v1);
  const y1 = half ^ baseTrace(half ^ v0);
  return [baseHalfTrace(v0 ^ baseMul(y1, y1)), y1];
}
