// The model against the definitions and crrl's answers. Nothing here runs the package.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex as hex, hexToBytes as unhex } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import vectors from '../vectors/gls254.json' with { type: 'json' };
import worked from '../vectors/gls254-worked.json' with { type: 'json' };
import hashVectors from '../vectors/hash-to-group.json' with { type: 'json' };
import * as curve from './gls254.js';
import * as field from './gls254-field.js';
import * as model from './gls254-schemes.js';
import { readInteger } from './integers.js';

const { G, MU, ORDER, encode } = curve;
const { ecdh, group, schnorr } = model;

describe('field', () => {
  const { ONE, U, ZERO, add, mul, sqr } = field;
  const typical = fc.sample(fc.bigInt(0n, 2n ** 128n - 1n), {
    seed: 1,
    numRuns: 8,
    unbiased: true,
  });
  const halves = [0n, 1n, 2n ** 126n, 2n ** 127n - 1n, 2n ** 128n - 1n, field.MODULUS, ...typical];
  const elements = halves.flatMap((a) => halves.map((b) => [a, b]));

  function bitByBit(unreduced, b) {
    const a = unreduced >> 127n ? unreduced ^ field.MODULUS : unreduced;
    let product = 0n;
    for (const bit of b.toString(2)) {
      product = (product << 1n) ^ (bit === '1' ? a : 0n);
      if (product >> 127n) product ^= field.MODULUS;
    }
    return product;
  }

  test('products are the schoolbook ones, for unreduced operands too', () => {
    for (const [i, v] of elements.entries()) {
      const w = elements[(5 * i + 3) % elements.length];
      const [low, left, right, high] = v.flatMap((a) => w.map((b) => bitByBit(a, b)));
      expect(field.baseMul(...v)).toBe(bitByBit(...v));
      expect(mul(v, w)).toEqual([low ^ high, left ^ right ^ high]);
      expect(sqr(v)).toEqual(mul(v, v));
      expect(field.mulU(v)).toEqual(mul(v, U));
      expect(field.scale(v, w[0])).toEqual(mul(v, [w[0], 0n]));
    }
  });

  test('inverses, norms, roots and quadratics satisfy their equations', () => {
    for (const v of elements) {
      const y = field.solveQuadratic(v);
      expect(mul(v, field.inv(v))).toEqual(field.equal(v, ZERO) ? ZERO : ONE);
      expect(mul(v, field.conjugate(v))).toEqual([field.norm(v), 0n]);
      expect(sqr(field.sqrt(v))).toEqual(field.reduce(v));
      expect(add(sqr(y), y)).toEqual(add(v, [0n, field.trace(v)]));
    }
    expect(field.inv(ZERO)).toEqual(ZERO);
  });
});

describe('group', () => {
  test('G has order r, and μ² = −1', () => {
    expect(hex(encode(G))).toBe(worked.generator);
    expect(curve.isNeutral(curve.multiply(ORDER, G))).toBe(true);
    expect((MU * MU + 1n) % ORDER).toBe(0n);
  });

  test('G and μ·G encode as λ² + u of the generator in λ-coordinates and of its image by ψ', () => {
    const lambda = [0x6cc67aa626452b1d1bd91195c00d5013n, 0x586ba8455035ea9851fb43cf5bb0b8een];
    const encoding = (l) => field.encodeElement(field.add(field.sqr(l), field.U));
    expect(group.multiplyBase(1n)).toEqual(encoding(lambda));
    expect(group.multiplyBase(MU)).toEqual(encoding(field.add(field.conjugate(lambda), field.U)));
  });

  test('repeated addition gives the multiples by a + bμ', () => {
    const combinations = curve.smallCombinations(G, 3);
    expect(new Set(combinations.map(({ k }) => k)).size).toBe(49);
    for (const { label, k, product } of combinations) {
      expect(hex(product), label).toBe(hex(group.multiplyBase(k)));
    }
  });

  test.each(vectors.mul)('multiplication vector %#', ({ scalar, point, result }) => {
    expect(hex(group.multiply(readInteger(unhex(scalar)), unhex(point)))).toBe(result);
  });

  test.each(vectors.decodeReject)('refuses $why', ({ point }) => {
    expect(group.isValidPoint(unhex(point))).toBe(false);
  });

  test.each(vectors.hashToCurve)('hashToCurve vector %#', ({ message, result }) => {
    expect(hex(model.hashToCurve(unhex(message)))).toBe(result);
  });

  test.each(hashVectors.gls254)('hashToGroup vector %#', ({ message, domain, result }) => {
    expect(hex(group.hashToGroup(unhex(message), unhex(domain)))).toBe(result);
  });
});

describe('protocols', () => {
  test.each(vectors.ecdh)('key exchange vector %#', (vector) => {
    const [key, peer] = [vector.secretKey, vector.peerPublicKey].map(unhex);
    expect(hex(ecdh.getPublicKey(key))).toBe(vector.publicKey);
    expect(hex(ecdh.getSharedSecret(key, peer))).toBe(vector.sharedSecret);
  });

  test.each([...vectors.sign, ...vectors.signPrehashed])('signature vector %#', (vector) => {
    const { secretKey, publicKey, message, signature, hashName } = vector;
    expect(hex(schnorr.sign(unhex(message), unhex(secretKey), { hashName }))).toBe(signature);
    expect(schnorr.verify(...[signature, message, publicKey].map(unhex), { hashName })).toBe(true);
  });

  test.each(vectors.signReject)('verify is false: $why', ({ signature, message, publicKey }) => {
    expect(schnorr.verify(...[signature, message, publicKey].map(unhex))).toBe(false);
  });

  test('the hash names are those of the vectors', () => {
    expect(model.HASH_NAMES).toEqual(vectors.signPrehashed.map(({ hashName }) => hashName));
  });

  test('the worked cases', () => {
    const [key, message, seed] = [worked.secretKey, worked.message, worked.seed].map(unhex);
    const withNeutralR = model.signWithNonce(0n, message, key);
    expect(hex(schnorr.getPublicKey(key))).toBe(worked.publicKey);
    expect(hex(schnorr.sign(message, key, { seed }))).toBe(worked.seededSignature);
    expect(hex(withNeutralR)).toBe(worked.signatureWithNeutralR);
    expect(schnorr.verify(withNeutralR, message, unhex(worked.publicKey))).toBe(true);
    expect(hex(model.hashToCurve(sha256(message), { hashName: 'sha256' }))).toBe(
      worked.hashedDigest,
    );
    for (const peer of [new Uint8Array(32), new Uint8Array(32).fill(0xff), message]) {
      expect(ecdh.getSharedSecret(key, peer)).toBeNull();
    }
  });
});
