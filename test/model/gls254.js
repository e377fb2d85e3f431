// GLS254's group of prime order r, in the (x, s) coordinates of Pornin (ePrint 2022/1325).
//
// With B = 1 + z^27, an element satisfies s² + xs = (x² + ux + B²)² and Tr(x) = 0. It is kept as
// { X, S, Z, T } in spread form, with x = BX/Z, s = BS/Z² and T = XZ. The formulas have no
// exceptions, and nothing here uses λ-coordinates or the endomorphism.

import { hexToBytes } from '@noble/hashes/utils.js';
import { decodeElement, encodeElement, fromSpread, toSpread } from './gls254-field.js';
import * as field from './gls254-spread.js';
import { mod, writeInteger } from './integers.js';

const { ONE, U, ZERO, add, equal, inv, monomial, mul, mulU, scale, sqr, sqrt, sum, trace } = field;

export const ORDER = 0x200000000000000000000000000000003f1a47dedc1a1dad3cbde37cf43a8cf5n;

/** The square root of −1 by which the endomorphism ψ multiplies. */
export const MU = 0x17e6d0d00f54bc939f58bdda363fe4991eefadf1fae163fc1b8487fc89a1f614n;

const B = 1n + monomial(27);
const B_SQUARED = field.baseMul(B, B);
const timesB = (v) => scale(v, B);

export const NEUTRAL = { X: ZERO, S: [B, 0n], Z: ONE, T: ZERO };

export const isNeutral = ({ X }) => equal(X, ZERO);
export const negate = ({ X, S, Z, T }) => ({ X, S: add(S, T), Z, T });

export function addPoints(p, q) {
  const sigma = mul(p.S, q.S);
  const delta = mul(add(p.S, p.T), add(q.S, q.T));
  const epsilon = mulU(mulU(mul(p.T, q.T)));
  const xi = sqr(mul(p.X, q.X));
  const zeta = sqr(mul(p.Z, q.Z));
  const X = add(delta, sigma);
  const S = timesB(add(mul(zeta, add(sigma, epsilon)), mul(xi, add(delta, epsilon))));
  const Z = timesB(add(xi, zeta));
  return { X, S, Z, T: mul(X, Z) };
}

export function double(p) {
  const tt = sqr(p.T);
  const eta = add(p.S, mulU(p.T));
  const delta = mul(eta, add(eta, p.T));
  const epsilon = sqr(sum(eta, p.T, timesB(sqr(p.Z))));
  const X = timesB(tt);
  const Z = add(delta, mulU(tt));
  const S = timesB(add(mul(epsilon, sum(epsilon, Z, tt)), sqr(add(delta, timesB(X)))));
  return { X, S, Z, T: mul(X, Z) };
}

/** w = √(s/x), which is 0 for the neutral. */
export const encode = ({ S, T }) => encodeElement(fromSpread(sqrt(mul(S, inv(T)))));

/** The point with this w ≠ 0, or null. */
function pointWithW(w) {
  const d = sum(sqr(w), w, U);
  const ratio = scale(inv(sqr(d)), B_SQUARED);
  if (trace(ratio) === 1n) return null;
  const root = mul(d, field.solveQuadratic(ratio));
  const x = trace(root) === 0n ? root : add(root, d);
  return { X: x, S: timesB(mul(x, sqr(w))), Z: [B, 0n], T: timesB(x) };
}

/** The point that `encode` writes as these bytes, or null. */
export function decode(bytes) {
  const w = decodeElement(bytes);
  return w && (equal(w, ZERO) ? NEUTRAL : pointWithW(toSpread(w)));
}

export const G = decode(
  hexToBytes('797d4a56f3e74d615aad09b2f7dd600af7f64865a867c511262181889b6cc133'),
);

/** [0]point, [1]point, …, [count − 1]point. */
function multiples(point, count) {
  const table = [NEUTRAL];
  while (table.length < count) table.push(addPoints(table.at(-1), point));
  return table;
}

/** [k]point for any k ≥ 0, which is not reduced. */
export function multiply(k, point) {
  const digits = Array.from(k.toString(16), (digit) => Number.parseInt(digit, 16));
  const table = multiples(point, Math.max(...digits) + 1);
  return digits
    .map((digit) => table[digit])
    .reduce((total, term) => addPoints(double(double(double(double(total)))), term));
}

/** Row j holds the multiples of [256^j]G that have been needed so far. */
const baseRows = [[NEUTRAL, G]];
while (baseRows.length < 32) baseRows.push([NEUTRAL, multiply(256n, baseRows.at(-1)[1])]);

function entry(row, n) {
  row[n] ??= n % 2 === 0 ? double(entry(row, n / 2)) : addPoints(entry(row, n - 1), row[1]);
  return row[n];
}

/** [k]G for any integer k. */
export function multiplyBase(k) {
  return Array.from(writeInteger(mod(k, ORDER), 32), (byte, j) => entry(baseRows[j], byte))
    .filter((term) => term !== NEUTRAL)
    .reduce(addPoints, NEUTRAL);
}

/** Every k = a + bμ with |a|, |b| ≤ bound, reduced, with the encoding of [k]point. */
export function smallCombinations(point, bound) {
  const signedMultiples = (base) =>
    multiples(base, bound + 1).flatMap((term, n) => [
      [n, term],
      ...(n > 0 ? [[-n, negate(term)]] : []),
    ]);
  const images = signedMultiples(multiply(MU, point));
  return signedMultiples(point).flatMap(([a, first]) =>
    images.map(([b, second]) => ({
      label: `${a} + ${b}μ`,
      k: mod(BigInt(a) + BigInt(b) * MU, ORDER),
      product: encode(addPoints(first, second)),
    })),
  );
}

/** crrl's map from an element of K, as a pair of ordinary BigInts, to the group. */
export function mapToCurve([v0, v1]) {
  const c = toSpread([v0, (v1 | 1n) & ~2n]);
  const overZ = scale(c, monomial(126) + monomial(62));
  const candidates = [c, add(c, [monomial(2), 0n]), add(c, sqr(overZ))];
  const m = candidates.find((candidate) => trace(scale(inv(candidate), B_SQUARED)) === 0n);
  const [w0, w1] = field.solveQuadratic(sqrt(m));
  return pointWithW([(w0 & ~1n) | (v1 & 1n), w1]);
}
