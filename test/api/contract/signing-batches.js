// The batches that sign, and those that make keys.

import { describe, expect, test } from 'vitest';
import {
  declareAgreement,
  EDGE_LENGTHS,
  expectArrayTypeErrors,
  expectItemTypeErrors,
  isSlow,
  keyPairs,
  listOf,
  POOL,
  withFourth,
} from './batch-support.js';
import { expectFresh } from './conventions.js';
import { expectCurveError, expectSame, expectTypeError, hex, noise } from './support.js';

/** The description is that of signatures.js, and `options` are as for `describeVerifyBatches`. */
export function describeSignBatches(scheme, description, { options = [] } = {}) {
  const [{ secretKey }] = keyPairs(scheme, description);
  const signer = scheme.signer(secretKey);
  const longLengths = isSlow(description) ? EDGE_LENGTHS.slice(3, 5) : EDGE_LENGTHS;

  describe.each([{}, ...options])('with set %# of options', ({ options: given, messageLength }) => {
    describe.each([
      ['a key', (name, messages) => scheme[name](messages, secretKey, given)],
      ['a signer', (name, messages) => signer[name](messages, given)],
    ])('and %s', (holder, call) =>
      declareAgreement(description, {
        items: () => ({
          good: listOf(POOL, (i) => noise(messageLength ?? 23 * i, i)),
          odd: messageLength ? [] : longLengths.map((length) => noise(length)),
        }),
        single: (message) => scheme.sign(message, secretKey, given),
        batch: (messages) => call('signBatch', messages),
        job: (messages) => call('signBatchAsync', messages),
        one: (message) => call('signAsync', message),
        brief: given !== undefined || holder === 'a key' || isSlow(description),
      }),
    );

    if (!messageLength) return;

    test('a digest of another length is refused by its index', () => {
      const digests = withFourth(noise(messageLength), noise(messageLength + 1));
      const refusal = { code: 'INVALID_LENGTH', cause: /^messages\[3\] must be/ };
      expectCurveError(() => signer.signBatch(digests, given), refusal);
    });
  });

  test('a bad secret key throws, however many messages there are', () => {
    const refusal = { code: 'INVALID_SECRET_KEY', argument: 'secretKey' };
    for (const { why, bytes } of description.badSecretKeys) {
      for (const lengths of [[], [1], [9000], [1, 1, 1]]) {
        const messages = lengths.map((length) => noise(length));
        expectCurveError(() => scheme.signBatch(messages, bytes), refusal, why);
      }
    }
  });

  test('a wrong type is a TypeError that names the item', () => {
    const call = (wrong) => signer.signBatch(withFourth(secretKey, wrong));
    expectItemTypeErrors(call, secretKey, 'messages[3]');
    expectArrayTypeErrors(signer.signBatch, 'messages');
  });

  test('results are fresh arrays', () => {
    expectFresh(signer.signBatch([secretKey, secretKey]), [secretKey]);
  });
}

export function describeKeyBatches(scheme, description) {
  test.each(isSlow(description) ? [0, 1, 3] : [0, 1, 2, 3, 33])(
    '%i key pairs fit together, and all differ',
    async (count) => {
      const pairs = [...scheme.keygenBatch(count), ...(await scheme.keygenBatchAsync(count))];
      expect(new Set(pairs.map(({ secretKey }) => hex(secretKey))).size).toBe(2 * count);
      const derived = pairs.map(({ secretKey }) => ({
        secretKey,
        publicKey: scheme.getPublicKey(secretKey),
      }));
      expectSame(pairs, derived);
      expectFresh(pairs.flatMap(Object.values));
    },
  );

  test('a bad count is refused', () => {
    for (const count of [undefined, null, '1', 1n, [1]]) {
      expectTypeError(() => scheme.keygenBatch(count), 'count');
    }
    for (const count of [-1, 1.5, Number.NaN, 2 ** 20 + 1, Number.POSITIVE_INFINITY]) {
      expectCurveError(() => scheme.keygenBatch(count), {
        code: 'INVALID_LENGTH',
        argument: 'count',
      });
    }
  });
}
