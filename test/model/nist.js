// The curves y² + xy = x³ + x² + b of B-233 and B-409, which have 2n points, and SEC 1's encodings.
// A point is [x, y] in ordinary BigInts, or INFINITY.

import { concatBytes } from '@noble/hashes/utils.js';
import { mod, readInteger, writeInteger } from './integers.js';
import { memoize } from './memoize.js';
import { binaryField } from './nist-field.js';

export const INFINITY = Object.freeze([]);

const isInfinity = (P) => P.length === 0;
const negate = (P) => (isInfinity(P) ? P : [P[0], P[0] ^ P[1]]);

/** Multiplication on López–Dahab coordinates (X : Y : Z) = (X/Z, Y/Z²) in spread form. */
function multipliers(field, curveB, G, order) {
  const { from, toBits, mul, sqr } = field.spread;
  const b = from(curveB);
  const NEUTRAL = [1n, 0n, 0n];

  function double([X, Y, Z]) {
    const [XX, ZZ] = [sqr(X), sqr(Z)];
    const U = mul(b, sqr(ZZ));
    const [X3, Z3] = [sqr(XX) ^ U, mul(XX, ZZ)];
    return [X3, mul(U, Z3) ^ mul(X3, Z3 ^ sqr(Y) ^ U), Z3];
  }

  /** The second point has Z = 1 or Z = 0. */
  function add([X, Y, Z], [x, y, z]) {
    if (z === 0n) return [X, Y, Z];
    if (Z === 0n) return [x, y, z];
    const ZZ = sqr(Z);
    const [A, B] = [Y ^ mul(y, ZZ), X ^ mul(x, Z)];
    if (B === 0n) return A === 0n ? double([X, Y, Z]) : NEUTRAL;
    const C = mul(Z, B);
    const [E, Z3] = [mul(A, C), sqr(C)];
    const X3 = sqr(A) ^ mul(sqr(B), C ^ ZZ) ^ E;
    return [X3, mul(E ^ Z3, X3 ^ mul(x, Z3)) ^ mul(x ^ y, sqr(Z3)), Z3];
  }

  function normalize([X, Y, Z]) {
    if (Z === 0n) return NEUTRAL;
    const inverse = from(field.inv(toBits(Z)));
    return [mul(X, inverse), mul(Y, sqr(inverse)), 1n];
  }

  const fromAffine = (P) => (isInfinity(P) ? NEUTRAL : [...P.map(from), 1n]);
  const toAffine = (P) => (P[2] === 0n ? INFINITY : normalize(P).slice(0, 2).map(toBits));
  const digitsOf = (k) => [...k.toString(16)].map((digit) => Number.parseInt(digit, 16));

  /** A function that gives the small multiples of P. */
  function multiplesOf(P) {
    const times = memoize((i) => (i === 0 ? NEUTRAL : normalize(add(times(i - 1), P))));
    return times;
  }

  /** The multiples of 16^i·G. */
  const row = memoize((i) => multiplesOf(i === 0 ? fromAffine(G) : row(i - 1)(16)));

  const timesG = memoize((k) => {
    const digits = digitsOf(k).reverse();
    return toAffine(digits.reduce((sum, digit, i) => add(sum, row(i)(digit)), NEUTRAL));
  });

  return {
    /** Takes any point of the curve, and does not reduce k. */
    multiply: memoize((k, P) => {
      const times = multiplesOf(fromAffine(P));
      const step = (sum, digit) => add(double(double(double(double(sum)))), times(digit));
      return toAffine(digitsOf(k).reduce(step, NEUTRAL));
    }),
    multiplyBase(k) {
      const reduced = mod(k, order);
      return 2n * reduced < order ? timesG(reduced) : negate(timesG(order - reduced));
    },
  };
}

function binaryCurve(parameters) {
  const { m, middleExponent, b, G, order } = parameters;
  const field = binaryField(m, middleExponent);
  const { mul, sqr, inv, trace } = field;
  const length = Math.ceil(m / 8);
  const write = (value) => writeInteger(value, length, 'big');
  const read = (bytes) => readInteger(bytes, 'big');

  const isOnCurve = ([x, y]) => mul(y, x ^ y) === (mul(sqr(x), x ^ 1n) ^ b);

  function add(P, Q) {
    if (isInfinity(P) || isInfinity(Q)) return isInfinity(P) ? Q : P;
    const [[x1, y1], [x2, y2]] = [P, Q];
    if (x1 === x2 && y2 === (x1 ^ y1)) return INFINITY;
    const slope = x1 === x2 ? x1 ^ mul(y1, inv(x1)) : mul(y1 ^ y2, inv(x1 ^ x2));
    const x3 = sqr(slope) ^ slope ^ x1 ^ x2 ^ 1n;
    return [x3, mul(slope, x1 ^ x3) ^ x3 ^ y1];
  }

  /** The bit that a compressed or hybrid encoding keeps of y. */
  const parity = memoize(([x, y]) => Number(mul(y, inv(x)) & 1n));

  /** The point of the curve with this x and parity, or null. */
  const lift = memoize((x, bit) => {
    if (x === 0n) return bit === 0 ? [0n, field.sqrt(b)] : null;
    const c = x ^ 1n ^ mul(b, inv(sqr(x)));
    if (trace(c) === 1n) return null;
    const w = field.halfTrace(c);
    return [x, mul(x, Number(w & 1n) === bit ? w : w ^ 1n)];
  });

  /** `form` is 'compressed', 'uncompressed' or 'hybrid'. The coordinates are not checked. */
  function encode(P, form = 'compressed') {
    if (isInfinity(P)) return new Uint8Array(length + 1);
    if (form === 'compressed') return concatBytes(Uint8Array.of(2 + parity(P)), write(P[0]));
    return concatBytes(Uint8Array.of(form === 'hybrid' ? 6 + parity(P) : 4), ...P.map(write));
  }

  /** Any point of the curve but INFINITY, from any form, or null. */
  function decode(bytes) {
    const [prefix] = bytes;
    const [x, y] = [bytes.subarray(1, 1 + length), bytes.subarray(1 + length)].map(read);
    if ((x | y) >> BigInt(m) !== 0n) return null;
    if (bytes.length === length + 1) return prefix >> 1 === 1 ? lift(x, prefix & 1) : null;
    if (bytes.length !== 2 * length + 1 || !isOnCurve([x, y])) return null;
    return prefix === 4 || prefix === 6 + parity([x, y]) ? [x, y] : null;
  }

  return {
    ...parameters,
    ...multipliers(field, b, G, order),
    field,
    length,
    write,
    read,
    isOnCurve,
    /** For a point of the curve. The subgroup consists of the doubles, which have Tr(x) = 1. */
    isInSubgroup: (P) => isInfinity(P) || trace(P[0]) === 1n,
    negate,
    add,
    lift,
    encode,
    decode,
  };
}

export const CURVES = {
  b233: binaryCurve({
    opensslName: 'sect233r1',
    defaultHash: 'sha256',
    m: 233,
    middleExponent: 74,
    b: 0x0066647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90adn,
    G: [
      0x00fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558bn,
      0x01006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052n,
    ],
    order: 0x01000000000000000000000000000013e974e72f8a6922031d2603cfe0d7n,
  }),
  b409: binaryCurve({
    opensslName: 'sect409r1',
    defaultHash: 'sha384',
    m: 409,
    middleExponent: 87,
    b: 0x0021a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272822f6cd57a55aa4f50ae317b13545fn,
    G: [
      0x015d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868a1180515603aeab60794e54bb7996a7n,
      0x0061b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf4b4f40d2181b3681c364ba0273c706n,
    ],
    order:
      0x010000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173n,
  }),
};
