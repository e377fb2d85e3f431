// E331 and the protocol "eac331 v1", by affine double-and-add with the integer that a chain stands
// for. It has no co-Z formula and applies no endomorphism.

import { concatBytes } from '@noble/hashes/utils.js';
import { mod, power, readInteger, writeInteger } from './integers.js';
import { memoize } from './memoize.js';

export const P = 2n ** 331n - 36301n;
export const N =
  4374501449566023848745004454235242730706338861786508867699217915843426942792682933804116494376206417n;
export const LAMBDA =
  1879128974520011352485447791689023336540672753450982552535313300804746862597005271381681548340038244n;
export const BETA = power(2n, (P - 1n) / 3n, P);
export const G = { x: 1n, y: 2n };

/** By Euclid's algorithm, which is ten times faster here than a power. */
function divide(numerator, denominator) {
  let [a, b, u, v] = [mod(denominator, P), P, 1n, 0n];
  while (b !== 0n) {
    const quotient = a / b;
    [a, b, u, v] = [b, a - quotient * b, v, u - quotient * v];
  }
  return mod(numerator * u, P);
}

/** The neutral element is null. */
function add(a, b) {
  if (!a || !b) return a ?? b;
  if (a.x === b.x && a.y !== b.y) return null;
  const slope = a.x === b.x ? divide(3n * a.x ** 2n, 2n * a.y) : divide(b.y - a.y, b.x - a.x);
  const x = mod(slope ** 2n - a.x - b.x, P);
  return { x, y: mod(slope * (a.x - x) - a.y, P) };
}

export function multiply(k, point) {
  let sum = null;
  for (const bit of k.toString(2)) sum = add(add(sum, sum), bit === '1' ? point : null);
  return sum;
}

/** The pair (k1, k2) that a key's chain makes of (1, 0) and (0, 1). */
function chainPair(key) {
  const bits = [...readInteger(key).toString(2).padStart(256, '0')].reverse();
  const big = bits.filter((bit) => bit === '1').length > 128 ? '0' : '1';
  let [u, v] = [
    [1n, 0n],
    [0n, 1n],
  ];
  for (const bit of [...bits, 'small']) [u, v] = [bit === big ? v : u, [u[0] + v[0], u[1] + v[1]]];
  return v;
}

export const encodeElement = (value) => writeInteger(value, 42, 'big');

export const encode = ({ x, y }) =>
  concatBytes(Uint8Array.of(2 + Number(y & 1n)), encodeElement(x));

export function decode(bytes) {
  if (bytes.length !== 43 || bytes[0] >> 1 !== 1) return null;
  const x = readInteger(bytes.subarray(1), 'big');
  const square = (x ** 3n + 3n) % P;
  const y = power(square, (P + 1n) / 4n, P);
  if (x >= P || y ** 2n % P !== square) return null;
  return { x, y: Number(y & 1n) === bytes[0] - 2 ? y : P - y };
}

/** The point that a key makes of an encoded one, or null if that is refused. */
export const chain = memoize((key, encoded) => {
  const point = decode(encoded);
  const [k1, k2] = chainPair(key);
  return point && multiply((k1 + k2 * LAMBDA) % N, point);
});

/** The scheme whose shared secret is this power of x. */
const keyExchange = (exponent) => ({
  getPublicKey: (secretKey) => encode(chain(secretKey, encode(G))),
  isValidPublicKey: (publicKey) => decode(publicKey) !== null,
  getSharedSecret(secretKey, peerPublicKey) {
    const point = chain(secretKey, peerPublicKey);
    return point && encodeElement(point.x ** exponent % P);
  },
});

export const ecdh = keyExchange(1n);
export const ecdhXY = keyExchange(3n);
