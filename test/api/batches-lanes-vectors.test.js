// Signing, verifying and multiplying the generator across lanes, against the single calls. The
// batches are long enough to take the lanes on every kernel.
import { concatBytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { mod, writeInteger } from '../model/integers.js';
import { hex, isBuilt, noise, range } from './contract/support.js';
import { CURVES } from './curves.js';

/** With each scheme's own bytes before them, these end at and around every hash's block ends. */
const LENGTHS = [
  ...[0, 37, 47, 54, 63, 69, 79, 86, 96, 119, 127, 175].flatMap((at) => range(at, at + 2)),
  ...range(1, 30).map((i) => 19 * i),
  2000,
];

const BUILT = Object.entries(CURVES).filter(([name]) => isBuilt(name));

test.each(BUILT)('%s makes a batch of keys', (_, { ecdh, schnorr }) => {
  const scheme = schnorr ?? ecdh;
  const pairs = scheme.keygenBatch(schnorr ? 61 : 3);
  expect(pairs.map((pair) => hex(pair.publicKey))).toEqual(
    pairs.map((pair) => hex(scheme.getPublicKey(pair.secretKey))),
  );
});

describe.each(BUILT.filter(([, { schnorr }]) => schnorr))('%s', (_, { group, schnorr }) => {
  const { secretKey, publicKey } = schnorr.keygen(noise(32));

  test('messages of different lengths share the lanes of a hash', () => {
    const signer = schnorr.signer(secretKey);
    const messages = LENGTHS.map((length, i) => noise(length, i));
    const signatures = signer.signBatch(messages);
    expect(signatures.map(hex)).toEqual(messages.map((message) => hex(signer.sign(message))));
    const isKept = (i) => i % 5 !== 3;
    const items = signatures.map((signature, i) => ({
      signature,
      message: messages[isKept(i) ? i : i - 1],
      publicKey,
    }));
    expect(schnorr.verifyBatch(items)).toEqual(items.map((_, i) => isKept(i)));
  });

  // On GLS254, the last addition meets an opposite point for 0, and an equal one for 9 * 2^251.
  test("the generator's multiples, by scalars at the ends of a table", () => {
    const scalars = [
      ...range(-15, 15).map(BigInt),
      ...range(1, 31).map((d) => BigInt(d) << 251n),
    ].map((k) => writeInteger(mod(k, group.order), 32));
    expect(hex(group.multiplyBaseBatch(concatBytes(...scalars)))).toBe(
      scalars.map((k) => hex(group.multiplyBase(k))).join(''),
    );
  });
});
