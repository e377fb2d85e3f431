// Known answers only, with no model, so that this file is quick under valgrind and sanitizers.

import { ecdh, ecdhCircl, ecdhUncompressed, group, mapToCurve, schnorr } from 'fast-curves/fourq';
import { describe, expect, test } from 'vitest';
import apsi from '../vectors/apsi.json' with { type: 'json' };
import vectors from '../vectors/fourq.json' with { type: 'json' };
import hashVectors from '../vectors/hash-to-group.json' with { type: 'json' };
import { expectCurveError, hex, unhex } from './contract/support.js';

const ZERO = '00'.repeat(32);
const ONE = `01${'00'.repeat(31)}`;
const GENERATOR = '87b2cb2b46a224b95a7820a19bee3f0e5c8b4c8444c3a74942020e63f84a1c6e';

describe.each([
  ['ecdh', ecdh, vectors.ecdh],
  ['ecdhUncompressed', ecdhUncompressed, vectors.ecdhUncompressed],
  ['ecdhCircl', ecdhCircl, vectors.circl],
])('%s', (_, scheme, examples) => {
  test.each(examples)('vector %#', ({ secretKey, publicKey, peerPublicKey, sharedSecret }) => {
    const [key, peer] = [secretKey, peerPublicKey].map(unhex);
    const party = scheme.party(key);
    expect(hex(scheme.getPublicKey(key))).toBe(publicKey);
    expect(hex(party.publicKey)).toBe(publicKey);
    expect(scheme.isValidPublicKey(peer)).toBe(true);
    expect(hex(scheme.getSharedSecret(key, peer))).toBe(sharedSecret);
    expect(hex(party.getSharedSecret(peer))).toBe(sharedSecret);
    party.destroy();
  });
});

describe('key exchange', () => {
  test.each(vectors.ecdhReject)('is refused: $why', ({ secretKey, peerPublicKey, why }) => {
    const [key, peer] = [secretKey, peerPublicKey].map(unhex);
    const blamesSecretKey = why.startsWith('secret key');
    const code = blamesSecretKey ? 'INVALID_SECRET_KEY' : 'INVALID_PUBLIC_KEY';
    for (const scheme of peer.length === 32 ? [ecdh, ecdhCircl] : [ecdhUncompressed]) {
      expectCurveError(() => scheme.getSharedSecret(key, peer), { code });
      expect(scheme.isValidPublicKey(peer)).toBe(blamesSecretKey);
    }
  });

  test('keeps the borrow in the square of y = 2^64·i', () => {
    const peer = unhex('0000000000000000000000000000000000000000000000000100000000000000');
    expect(hex(ecdh.getSharedSecret(unhex(ONE), peer))).toBe(
      'f49a2a61f3dbc3d152ffa3601c3e837662445a91764e36cc2ea150c416202c03',
    );
  });
});

describe('schnorr', () => {
  test.each(vectors.schnorrq)('vector %#', ({ secretKey, publicKey, message, signature }) => {
    const [key, text] = [secretKey, message].map(unhex);
    const signer = schnorr.signer(key);
    expect(hex(schnorr.getPublicKey(key))).toBe(publicKey);
    expect(hex(signer.publicKey)).toBe(publicKey);
    expect(hex(schnorr.sign(text, key))).toBe(signature);
    expect(hex(signer.sign(text))).toBe(signature);
    expect(schnorr.verify(unhex(signature), text, unhex(publicKey))).toBe(true);
    expect(schnorr.verifier(unhex(publicKey)).verify(unhex(signature), text)).toBe(true);
    signer.destroy();
  });

  test.each([
    ...vectors.schnorrqReject,
    { why: 'the key is neutral', publicKey: ONE, message: '6d', signature: GENERATOR + ONE },
    {
      why: 'the key has order 8',
      publicKey: '143c66913d7755e2d32f4d60156350439f983f868fe40370fb4bd00f471e3468',
      message: '6d',
      signature: ZERO + ZERO,
    },
  ])('is false: $why', ({ publicKey, message, signature }) => {
    const [key, text, signed] = [publicKey, message, signature].map(unhex);
    expect(schnorr.verify(signed, text, key)).toBe(false);
    if (schnorr.isValidPublicKey(key))
      expect(schnorr.verifier(key).verify(signed, text)).toBe(false);
    else expectCurveError(() => schnorr.verifier(key), { code: 'INVALID_PUBLIC_KEY' });
  });
});

describe('group', () => {
  test('generator', () => {
    expect(hex(group.generator)).toBe(GENERATOR);
  });

  test.each(vectors.mul)('multiplication vector %#', ({ scalar, point, result }) => {
    const [k, P] = [scalar, point].map(unhex);
    expect(group.isValidPoint(P)).toBe(true);
    expect(hex(group.multiply(k, P))).toBe(result);
    expect(hex(group.doubleMultiplyVartime(unhex(ZERO), k, P))).toBe(result);
    const total = group.doubleMultiplyVartime(k, k, P);
    expect(hex(group.add(total, group.negate(group.multiplyBase(k))))).toBe(result);
  });

  test.each(vectors.circl)("CIRCL's vector %# in group calls", (vector) => {
    const [k, peer] = [vector.secretKey, vector.peerPublicKey].map(unhex);
    const shared = group.multiply(k, peer, { clearCofactor: true });
    expect(hex(shared)).toBe(vector.sharedSecret);
    expect(hex(group.multiplyBase(group.reduceScalar(k)))).toBe(vector.publicKey);
    expect(hex(group.multiplyBase(group.addScalars(k, unhex(ZERO))))).toBe(vector.publicKey);
    expect(hex(group.multiplyScalars(k, group.invertScalar(k)))).toBe(ONE);
  });

  test.each(hashVectors.fourq)('hashToGroup vector %#', ({ message, domain, result }) => {
    expect(hex(group.hashToGroup(unhex(message), unhex(domain)))).toBe(result);
  });
});

test.each(vectors.hashToCurve)('mapToCurve vector %#', ({ input, result }) => {
  expect(hex(mapToCurve(unhex(input)))).toBe(result);
});

test.each(apsi.rows)("mapToCurve of APSI's digest %#", ({ blake2b256, point }) => {
  expect(hex(mapToCurve(unhex(blake2b256)))).toBe(point);
});
