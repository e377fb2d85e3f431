// Known answers only, with no model, so that this file is quick under valgrind and sanitizers.
import { expect, test } from 'vitest';
import vectors from '../vectors/protocols.json' with { type: 'json' };
import { expectSame, isBuilt, unhex } from './contract/support.js';
import { CURVES } from './curves.js';

const built = (rows) => rows.filter(({ curve }) => isBuilt(curve));

test.each(built(vectors.keygen))(
  '$curve derives its $purpose key, %#',
  ({ curve, purpose, seed, ...pair }) => {
    const { ecdh, kx, kem, ecdhCircl, ecdhXY, schnorr, ecdsa } = CURVES[curve];
    const schemes = purpose === 'exchange' ? [ecdh, kx, kem, ecdhCircl, ecdhXY] : [schnorr, ecdsa];
    for (const scheme of schemes.filter(Boolean)) expectSame(scheme.keygen(unhex(seed)), pair);
  },
);

test.each(built(vectors.kx))('$curve.kx, %#', async ({ curve, sharedSecret, ...keys }) => {
  const { kx, kem } = CURVES[curve];
  const [secretKey, peer] = [keys.secretKey, keys.peerPublicKey].map(unhex);
  const peers = Array(5).fill(peer);
  const secrets = [
    kx.getSharedSecret(secretKey, peer),
    kx.party(secretKey).getSharedSecret(peer),
    await kx.getSharedSecretAsync(secretKey, peer),
    ...kx.getSharedSecretBatch(secretKey, peers),
    ...kx.getSharedSecretBatch(Array(5).fill(secretKey), peers),
    kem.decapsulate(peer, secretKey),
  ];
  expectSame(secrets, Array(14).fill(sharedSecret));
});

test.each(built(vectors.hashToScalar))(
  '$curve.hashToScalar, %#',
  ({ curve, message, domain, result }) => {
    expectSame(CURVES[curve].group.hashToScalar(unhex(message), unhex(domain)), result);
  },
);

test.each(built(vectors.oprf))('$curve.$mode, %#', (vector) => {
  const { curve, mode } = vector;
  const scheme = mode === 'poprf' ? CURVES[curve].poprf(unhex(vector.info)) : CURVES[curve][mode];
  const { secretKey, publicKey } = scheme.deriveKeyPair(unhex(vector.seed), unhex(vector.keyInfo));
  expectSame([secretKey, publicKey], [vector.secretKey, vector.publicKey]);
  const items = vector.items.map((item) =>
    Object.fromEntries(Object.entries(item).map(([name, text]) => [name, unhex(text)])),
  );
  const column = (name) => items.map((item) => item[name]);
  expectSame(scheme.evaluateBatch(secretKey, column('input')), column('output'));

  const answer = scheme.blindEvaluateBatch(
    secretKey,
    ...(mode === 'voprf' ? [publicKey] : []),
    column('blinded'),
  );
  expectSame(answer.evaluated ?? answer, column('evaluated'));
  if (mode === 'oprf') return expectSame(scheme.finalizeBatch(items), column('output'));
  const { tweakedKey } = scheme.blind(items[0].input, publicKey);
  for (const proof of [unhex(vector.proof), answer.proof]) {
    const evidence = mode === 'voprf' ? [publicKey, proof] : [proof, tweakedKey];
    expectSame(scheme.finalizeBatch(items, ...evidence), column('output'));
  }
  expect(answer.proof).not.toEqual(unhex(vector.proof));
});
