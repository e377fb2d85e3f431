import { bytesToHex as hex, hexToBytes as unhex } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import vectors from '../vectors/fourq.json' with { type: 'json' };
import { addPoints, decode, encode, G, multiplyBase, N } from './fourq.js';
import { craftSignature, forgeSignature } from './fourq-crafted-signatures.js';
import {
  decompose,
  fourqlibMultiply,
  fourqlibVerify,
  LAMBDA_PHI,
  LAMBDA_PSI,
  phi,
  psi,
} from './fourq-endomorphisms.js';
import { schnorr } from './fourq-schemes.js';
import { smallOrderPoints } from './fourq-small-order.js';
import { readInteger } from './integers.js';

const SCALARS = [0n, 1n, 2n, N - 1n, N, N + 1n, 2n ** 255n, 2n ** 256n - 1n];

const ofOrder = (order) => smallOrderPoints.find((entry) => entry.order === order);
const verdictOn = ({ signature, message, publicKey }) =>
  fourqlibVerify(schnorr, {
    signature: unhex(signature),
    message: unhex(message),
    publicKey: unhex(publicKey),
  });

test('φ and ψ multiply G by their eigenvalues', () => {
  expect(encode(phi(G))).toEqual(encode(multiplyBase(LAMBDA_PHI)));
  expect(encode(psi(G))).toEqual(encode(multiplyBase(LAMBDA_PSI)));
});

test('a scalar decomposes into four 64-bit parts, the first odd', () => {
  for (const k of SCALARS) {
    const [a1, a2, a3, a4] = decompose(k);
    expect((a1 + a2 * LAMBDA_PHI + (a3 + a4 * LAMBDA_PHI) * LAMBDA_PSI) % N).toBe(k % N);
    expect([a1, a2, a3, a4].every((part) => part >> 64n === 0n)).toBe(true);
    expect(a1 % 2n).toBe(1n);
  }
});

test("the multiplication gives FourQlib's vectors", () => {
  for (const { scalar, point, result } of vectors.mul) {
    const multiple = fourqlibMultiply(readInteger(unhex(scalar)), decode(unhex(point)));
    expect(hex(encode(multiple))).toBe(result);
  }
});

test("the verdicts are those of FourQlib's vectors", () => {
  expect(vectors.schnorrq.map(verdictOn)).not.toContain(false);
  expect(vectors.schnorrqReject.map(verdictOn)).not.toContain(true);
});

test('a part of order 2 survives every scalar, even or odd', () => {
  const T = ofOrder(2).point;
  for (const k of SCALARS) {
    const expected = addPoints(multiplyBase(k), T);
    expect(encode(fourqlibMultiply(k, addPoints(G, T)))).toEqual(encode(expected));
  }
});

test.each([1, 2, 4, 7, 8, 14, 28, 56])('FourQlib accepts the forgery for order %i', (order) => {
  expect(fourqlibVerify(schnorr, forgeSignature(schnorr, ofOrder(order)))).toBe(true);
});

test.each([
  { fourqlib: true, trueEquation: true },
  { fourqlib: true, trueEquation: false },
  { fourqlib: false, trueEquation: true },
  { fourqlib: false, trueEquation: false },
])('a signature can be crafted for %o', (wanted) => {
  const item = craftSignature(schnorr, 12345n, ofOrder(56), wanted);
  expect({
    fourqlib: fourqlibVerify(schnorr, item),
    trueEquation: schnorr.verify(item.signature, item.message, item.publicKey),
  }).toEqual(wanted);
});
