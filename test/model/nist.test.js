// The model against the definitions and known answers. Nothing here runs the package.

import { bytesToHex as hex, hexToBytes as unhex } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import ownVectors from '../vectors/nist.json' with { type: 'json' };
import { INFINITY } from './nist.js';
import { describePublicVectors } from './nist-public-vectors.js';
import { MODELS } from './nist-schemes.js';

function schoolbookProduct(a, b, { m, modulus }) {
  let product = 0n;
  for (const bit of b.toString(2)) {
    product = (product << 1n) ^ (bit === '1' ? a : 0n);
    if (product >> BigInt(m)) product ^= modulus;
  }
  return product;
}

describe.each(Object.entries(MODELS))('%s', (id, { curve, ecdh, ecdsa }) => {
  const { field, G, m, order } = curve;
  const elements = [0n, 1n, 2n, 2n ** BigInt(m - 1), 2n ** BigInt(m) - 1n, curve.b, ...G];

  test('products are those of the schoolbook, also of unreduced factors', () => {
    for (const a of elements) {
      for (const b of elements) {
        const product = schoolbookProduct(a, b, field);
        expect(field.mul(a, b)).toBe(product);
        expect(field.mul(a ^ (field.modulus << 38n), b ^ field.modulus)).toBe(product);
      }
    }
  });

  test('inverses, roots, traces and half-traces meet their definitions', () => {
    for (const a of [...elements, 2n ** BigInt(m - curve.middleExponent)]) {
      expect(field.mul(a, field.inv(a))).toBe(a === 0n ? 0n : 1n);
      expect(field.sqr(field.sqrt(a))).toBe(a);
      const half = field.halfTrace(a);
      expect(field.sqr(half) ^ half ^ a).toBe(field.trace(a));
    }
  });

  test('G is on the curve and has order n', () => {
    expect(curve.isOnCurve(G)).toBe(true);
    expect(curve.multiply(order, G)).toBe(INFINITY);
  });

  test('the multiplications agree with repeated affine addition, in the subgroup and outside', () => {
    const N = curve.lift(0n, 0);
    for (const P of [G, N, curve.add(G, N), INFINITY]) {
      for (let k = 0n, sum = INFINITY; k < 35n; k++, sum = curve.add(sum, P)) {
        expect(curve.multiply(k, P)).toEqual(sum);
        if (P === G) expect(curve.multiplyBase(k + order)).toEqual(sum);
      }
    }
    expect(curve.multiplyBase(curve.b)).toEqual(curve.multiply(curve.b, G));
  });

  test('the trace tells the points of order n', () => {
    const points = Array.from({ length: 16 }, (_, x) => curve.lift(BigInt(x), 0)).filter(Boolean);
    const verdicts = points.map(curve.isInSubgroup);
    expect(points.every(curve.isOnCurve)).toBe(true);
    expect(verdicts).toEqual(points.map((P) => curve.multiply(order, P) === INFINITY));
    expect(new Set(verdicts).size).toBe(2);
  });

  test("gives OpenSSL's encodings and secrets", () => {
    for (const vector of ownVectors[id].ecdh) {
      const key = unhex(vector.secretKey);
      expect(hex(ecdh.getPublicKey(key))).toBe(vector.publicKey.compressed);
      for (const [form, bytes] of Object.entries(vector.peerPublicKey)) {
        expect(hex(curve.encode(curve.decode(unhex(bytes)), form))).toBe(bytes);
        expect(hex(ecdh.getSharedSecret(key, unhex(bytes)))).toBe(vector.sharedSecret);
      }
    }
  });

  test("accepts OpenSSL's signatures", () => {
    for (const { opensslDer, message, publicKey, hash } of ownVectors[id].ecdsa) {
      const args = [opensslDer, message, publicKey.compressed].map(unhex);
      expect(ecdsa.verify(...args, { hash, format: 'der' })).toBe(true);
    }
  });
});

describePublicVectors((id, vectors) => {
  const { curve, ecdh, ecdsa } = MODELS[id];

  test.each(vectors.ecdh)('ECDH %#', (vector) => {
    const [key, peer] = [vector.secretKey, vector.peerPublicKey].map(unhex);
    const secret = (cofactor) => hex(ecdh.getSharedSecret(key, peer, { cofactor }));
    expect(hex(ecdh.getPublicKey(key, false))).toBe(vector.publicKey);
    expect(secret(false)).toBe(vector.sharedSecret);
    expect(secret(true)).toBe(vector.cofactorSharedSecret);
  });

  test.each(vectors.rfc6979)('RFC 6979 %#', ({ secretKey, message, hash, signature }) => {
    expect(hex(ecdsa.sign(unhex(message), unhex(secretKey), { hash }))).toBe(signature);
  });

  test.each(vectors.verify)('$source %#', (vector) => {
    const { signature, message, publicKey, hash, secretKey, nonce } = vector;
    const args = [signature, message, publicKey].map(unhex);
    expect(ecdsa.verify(...args, { hash })).toBe(vector.valid);
    if (nonce) {
      const k = curve.read(unhex(nonce));
      const signed = ecdsa.signWithNonce(k, unhex(message), unhex(secretKey), { hash });
      expect(hex(signed)).toBe(signature);
    }
  });

  test.each(vectors.publicKeys)('$source %#', ({ publicKey, valid, secretKey }) => {
    expect(ecdsa.isValidPublicKey(unhex(publicKey))).toBe(valid);
    if (secretKey) expect(hex(ecdsa.getPublicKey(unhex(secretKey), false))).toBe(publicKey);
  });
});
