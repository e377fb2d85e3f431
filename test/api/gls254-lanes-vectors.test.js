// Batches long enough to run across lanes on every kernel, with the inputs that affine formulas or a
// shared inversion could get wrong. Single calls are compared with the model in gls254-edges.test.js.

import { concatBytes } from '@noble/hashes/utils.js';
import { ecdh, group, schnorr } from 'fast-curves/gls254';
import { expect, test } from 'vitest';
import { MU, ORDER } from '../model/gls254.js';
import { reducedScalar, signWithNonce } from '../model/gls254-schemes.js';
import { writeInteger } from '../model/integers.js';
import vectors from '../vectors/gls254.json' with { type: 'json' };
import { hex, range, unhex } from './contract/support.js';
import { edgeScalars, NEUTRAL } from './gls254-descriptions.js';

test('the products of the vectors are right among neutral and invalid points', () => {
  const invalid = 'ff'.repeat(32);
  const among = (point) => [hex(NEUTRAL), point, invalid].join('').repeat(21);
  for (const { scalar, point, result } of vectors.mul) {
    const { points } = group.multiplyBatch(unhex(scalar), unhex(among(point)));
    expect(hex(points), scalar).toBe(among(result));
  }
});

test('each lane may have a key of its own, with which the last addition is a doubling or nearly so', () => {
  const small = range(-7, 7).map(BigInt);
  const keys = [...small.flatMap((a) => small.map((b) => a + b * MU)), ...edgeScalars]
    .filter((k) => k % ORDER !== 0n)
    .map((k) => reducedScalar(k));
  const peers = keys.map((_, i) => unhex(vectors.ecdh[i % vectors.ecdh.length].peerPublicKey));
  expect(ecdh.getSharedSecretBatch(keys, peers).map(hex)).toEqual(
    keys.map((key, i) => hex(ecdh.getSharedSecret(key, peers[i]))),
  );
});

test('signatures whose terms vanish or meet get their own verdicts, and spoil no other', () => {
  const [secretKey, message] = [reducedScalar(1n), Uint8Array.of(1)];
  const publicKey = group.generator;
  const forged = (c0, c1, s) => concatBytes(writeInteger(c0 | (c1 << 64n), 16), reducedScalar(s));
  const words = [0n, 1n, 2n, 2n ** 64n - 1n];
  // With the key 1, the response s = ±(c0 + c1 mu) makes the two terms opposite or equal.
  const bad = words.flatMap((c0) =>
    words.flatMap((c1) => [0n, 1n, c0 + c1 * MU, -c0 - c1 * MU].map((s) => forged(c0, c1, s))),
  );
  const good = [signWithNonce(0n, message, secretKey), schnorr.sign(message, secretKey)];
  const signatures = [...good, ...bad, ...good];
  expect(
    schnorr.verifyBatch(signatures.map((signature) => ({ signature, message, publicKey }))),
  ).toEqual(signatures.map((signature) => good.includes(signature)));
});
