// The fields of GLS254 on ordinary BigInts, which have the coefficient of z^i in bit i.
//
// The `base…` functions work in F = GF(2)[z]/(z^127 + z^63 + 1), and the others on the pairs
// [v₀, v₁] that stand for v₀ + v₁u in K = F[u]/(u² + u + 1). Operands may be unreduced, with up to
// 256 bits. Results are reduced.

import { concatBytes } from '@noble/hashes/utils.js';
import * as field from './gls254-spread.js';
import { readInteger, writeInteger } from './integers.js';

export { ONE, U, ZERO } from './gls254-spread.js';

export const MODULUS = 2n ** 127n + 2n ** 63n + 1n;

/** Both take an element of either field. */
export const toSpread = (v) => (Array.isArray(v) ? v.map(toSpread) : field.reduce(field.spread(v)));
export const fromSpread = (v) => (Array.isArray(v) ? v.map(field.compact) : field.compact(v));

function onBits(operation) {
  return (...operands) => fromSpread(operation(...operands.map(toSpread)));
}

export const reduce = (v) => fromSpread(toSpread(v));

export const baseMul = onBits(field.baseMul);
export const baseInv = onBits(field.baseInv);
export const baseSqrt = onBits(field.baseSqrt);
export const baseTrace = onBits(field.baseTrace);
export const baseHalfTrace = onBits(field.baseHalfTrace);
export const baseSquareTimes = (a, n) => fromSpread(field.baseSquareTimes(toSpread(a), n));

export const equal = (v, w) => field.equal(toSpread(v), toSpread(w));
export const add = onBits(field.add);
export const mul = onBits(field.mul);
export const sqr = onBits(field.sqr);
export const scale = onBits(field.scale);
export const mulU = onBits(field.mulU);
export const conjugate = onBits(field.conjugate);
export const norm = onBits(field.norm);
export const inv = onBits(field.inv);
export const sqrt = onBits(field.sqrt);
export const trace = onBits(field.trace);
export const solveQuadratic = onBits(field.solveQuadratic);

export const encodeElement = (v) => concatBytes(...v.map((half) => writeInteger(half, 16)));

/** The element in 32 bytes, whatever their two spare bits are. */
export const readElement = (bytes) =>
  [0, 16].map((start) => BigInt.asUintN(127, readInteger(bytes.subarray(start, start + 16))));

/** The element that `encodeElement` writes as these bytes, or null. */
export const decodeElement = (bytes) =>
  bytes.length === 32 && (bytes[15] | bytes[31]) < 0x80 ? readElement(bytes) : null;
