// Known answers only, with no model, so that this file is quick under valgrind and sanitizers.

import { kt128 } from '@noble/hashes/sha3-addons.js';
import * as qubic from 'fast-curves/qubic';
import { expect, test } from 'vitest';
import vectors from '../vectors/fourq.json' with { type: 'json' };
import wallet from '../vectors/qubic-wallet.json' with { type: 'json' };
import { expectCurveError, expectSame, hex, noise, unhex } from './contract/support.js';

test.each(vectors.qubic)('vector %#', ({ seed, digest, signature, ...expected }) => {
  const keys = qubic.deriveKeys(seed);
  expectSame(keys, expected);
  expect(hex(qubic.k12(keys.subseed, 32))).toBe(expected.privateKey);
  expect(qubic.getIdentity(keys.publicKey)).toBe(expected.identity);
  expect(hex(qubic.parseIdentity(expected.identity))).toBe(expected.publicKey);
  expect(hex(qubic.sign(unhex(digest), keys))).toBe(signature);
  expect(qubic.verify(unhex(signature), unhex(digest), keys.publicKey)).toBe(true);
  expect(qubic.verify(unhex(signature), noise(32), keys.publicKey)).toBe(false);
});

test.each(vectors.ecdh)("the shared secret is FourQlib's in vector %#", (vector) => {
  const keys = { privateKey: unhex(vector.secretKey) };
  expect(hex(qubic.getSharedSecret(keys, unhex(vector.peerPublicKey)))).toBe(vector.sharedSecret);
});

test('the checksum of an identity counts', () => {
  const stem = 'BZBQFLLBNCXEMGLOBHUVFTLUPLVCPQUASSILFABOFFBCADQSSUPNWLZBQEX';
  expect(hex(qubic.parseIdentity(`${stem}K`))).toBe(vectors.qubic[0].publicKey);
  expectCurveError(() => qubic.parseIdentity(`${stem}L`), { code: 'INVALID_IDENTITY' });
});

test('the key of zeros has an identity', () => {
  const identity = `${'A'.repeat(56)}FXIB`;
  expect(qubic.getIdentity(new Uint8Array(32))).toBe(identity);
  expectSame(qubic.parseIdentity(identity), new Uint8Array(32));
});

test.each([0, 168, 8191, 8192, 20_000])('k12 of %i bytes', (length) => {
  expectSame(qubic.k12(noise(length), 200), kt128(noise(length), { dkLen: 200 }));
});

test.each([
  [0, 1],
  [100, 255],
  [100, 256],
  [8189, 1],
  [8190, 1],
  [8192, 8192],
  [9, 65_536],
])('k12 of %i bytes, customised by %i', (length, count) => {
  const [message, customization] = [noise(length), noise(count, 2)];
  const expected = kt128(message, { dkLen: 64, personalization: customization });
  expectSame(qubic.k12(message, 64, { customization }), expected);
});

test.each(wallet.messages)("a wallet's message %#", ({ seed, identity, ...vector }) => {
  const message = new TextEncoder().encode(vector.message);
  const signature = qubic.signMessage(message, qubic.deriveKeys(seed));
  expect(hex(signature)).toBe(vector.signature);
  expect(qubic.encodeSignature(signature)).toBe(vector.signatureText);
  expectSame(qubic.parseSignature(vector.signatureText), signature);
  expect(qubic.verifyMessage(signature, message, qubic.parseIdentity(identity))).toBe(true);
});

test.each(wallet.transactions)("a wallet's transaction %#", ({ seed, bytes, id, ...vector }) => {
  const fields = { ...vector, amount: BigInt(vector.amount), input: unhex(vector.input) };
  const signed = qubic.signTransaction(fields, qubic.deriveKeys(seed));
  expect(hex(signed)).toBe(bytes);
  expect(qubic.parseTransaction(signed)).toEqual({ ...fields, signature: signed.slice(-64) });
  expect(qubic.verifyTransaction(signed)).toBe(true);
  expect(qubic.getTransactionId(signed)).toBe(id);
  expectSame(qubic.parseTransactionId(id), kt128(signed, { dkLen: 32 }));
});
