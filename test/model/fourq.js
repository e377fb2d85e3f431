// The curve FourQ: −x² + y² = 1 + d·x²·y² over F_p², with 392·N points.
//
// Nothing here uses an endomorphism, so `multiply` is the true multiple of any point of the curve.
// A point is { X, Y, Z, T } with x = X/Z, y = Y/Z and T = XY/Z. As d is not a square, the
// addition law has no exceptions.

import { concatBytes } from '@noble/hashes/utils.js';
import * as field from './fourq-field.js';
import { mod } from './integers.js';

const { ONE, ZERO, add, equal, inv, mul, neg, product, sqr, sqrt, sub } = field;

export const D = [0x00000000000000e40000000000000142n, 0x5e472f846657e0fcb3821488f1fc0c8dn];
export const N = 0x29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7n;
export const COFACTOR = 392n;

export const fromAffine = (x, y) => ({ X: x, Y: y, Z: ONE, T: mul(x, y) });

export const NEUTRAL = fromAffine(ZERO, ONE);
export const G = fromAffine(
  [0x1a3472237c2fb305286592ad7b3833aan, 0x1e1f553f2878aa9c96869fb360ac77f6n],
  [0x0e3fee9ba120785ab924a2462bcbb287n, 0x6e1c4af8630e024249a7c344844c8b5cn],
);

export function toAffine({ X, Y, Z }) {
  const inverse = inv(Z);
  return { x: mul(X, inverse), y: mul(Y, inverse) };
}

export function isOnCurve(x, y) {
  return equal(sub(sqr(y), sqr(x)), add(ONE, product(D, sqr(x), sqr(y))));
}

export const isNeutral = ({ X, Y, Z }) => equal(X, ZERO) && equal(Y, Z);

export const negate = ({ X, Y, Z, T }) => ({ X: neg(X), Y, Z, T: neg(T) });

/** The point with x = xTop/xBottom and y = yTop/yBottom. */
function fromFractions(xTop, xBottom, yTop, yBottom) {
  return {
    X: mul(xTop, yBottom),
    Y: mul(yTop, xBottom),
    Z: mul(xBottom, yBottom),
    T: mul(xTop, yTop),
  };
}

/** x = (x1·y2 + y1·x2)/(1 + d·x1·x2·y1·y2) and y = (y1·y2 + x1·x2)/(1 − d·x1·x2·y1·y2). */
export function addPoints(p, q) {
  const zz = mul(p.Z, q.Z);
  const dtt = mul(D, mul(p.T, q.T));
  const yTop = add(mul(p.Y, q.Y), mul(p.X, q.X));
  const xTop = sub(mul(add(p.X, p.Y), add(q.X, q.Y)), yTop);
  return fromFractions(xTop, add(zz, dtt), yTop, sub(zz, dtt));
}

/** The addition law with p = q, where the curve's equation replaces d·x²·y². */
export function double({ X, Y, Z }) {
  const [xx, yy, zz] = [sqr(X), sqr(Y), sqr(Z)];
  const yTop = add(yy, xx);
  const xBottom = sub(yy, xx);
  return fromFractions(sub(sqr(add(X, Y)), yTop), xBottom, yTop, sub(add(zz, zz), xBottom));
}

/** [0]point, [1]point, …, [count − 1]point. */
function multiples(point, count) {
  const table = [NEUTRAL];
  while (table.length < count) table.push(addPoints(table.at(-1), point));
  return table;
}

const hexDigits = (k) => Array.from(k.toString(16), (digit) => Number.parseInt(digit, 16));

/** [k]point for any k ≥ 0, which is not reduced. */
export function multiply(k, point) {
  const digits = hexDigits(k);
  const table = multiples(point, Math.max(...digits) + 1);
  return digits
    .map((digit) => table[digit])
    .reduce((total, term) => addPoints(double(double(double(double(total)))), term));
}

/** Row j holds the first 16 multiples of [16^j]G. */
const baseRows = [multiples(G, 16)];
while (baseRows.length < hexDigits(N).length) {
  baseRows.push(multiples(double(baseRows.at(-1)[8]), 16));
}

/** [k]G for any integer k. */
export function multiplyBase(k) {
  return hexDigits(mod(k, N))
    .reverse()
    .map((digit, j) => baseRows[j][digit])
    .reduce(addPoints);
}

export const clearCofactor = (point) => multiply(COFACTOR, point);
export const hasSmallOrder = (point) => isNeutral(clearCofactor(point));
export const isInPrimeOrderGroup = (point) => isNeutral(multiply(N, point));

/** One of the points with this y, or null. */
export function pointWithY(y) {
  const x = sqrt(mul(sub(sqr(y), ONE), inv(add(mul(D, sqr(y)), ONE))));
  return x && fromAffine(x, y);
}

/** One of the points with this x, or null. */
export function pointWithX(x) {
  const y = sqrt(mul(add(sqr(x), ONE), inv(sub(ONE, mul(D, sqr(x))))));
  return y && fromAffine(x, y);
}

/** Bit 126 of the real part, or of the imaginary part when the real part is 0. */
const signOf = ([real, imaginary]) => Number((real === 0n ? imaginary : real) >> 126n);

/** y, with the sign of x in bit 255. */
export function encode(point) {
  const { x, y } = toAffine(point);
  const bytes = field.encodeElement(y);
  bytes[31] |= signOf(x) << 7;
  return bytes;
}

/** The point that `encode` writes as these bytes, or null. */
export function decode(bytes) {
  if (bytes.length !== 32) return null;
  const y = field.decodeElement(bytes.with(31, bytes[31] & 0x7f));
  const point = y && pointWithY(y);
  if (!point) return null;
  return [point, negate(point)].find(({ X }) => signOf(X) === bytes[31] >> 7) ?? null;
}

/** x, then y. */
export function encodeUncompressed(point) {
  const { x, y } = toAffine(point);
  return concatBytes(field.encodeElement(x), field.encodeElement(y));
}

/** The point that `encodeUncompressed` writes as these bytes, or null. */
export function decodeUncompressed(bytes) {
  if (bytes.length !== 64) return null;
  const x = field.decodeElement(bytes.subarray(0, 32));
  const y = field.decodeElement(bytes.subarray(32));
  return x && y && isOnCurve(x, y) ? fromAffine(x, y) : null;
}
