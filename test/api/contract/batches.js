// The batches of key exchange, verification and groups.

import { concatBytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import {
  bytesOf,
  cycle,
  declareAgreement,
  EDGE_LENGTHS,
  expectArrayTypeErrors,
  expectItemTypeErrors,
  isSlow,
  keyPairs,
  listOf,
  nullForBadItem,
  orNull,
  POOL,
  withFourth,
  wrongLengthsOf,
} from './batch-support.js';
import { describeConventions, expectFresh } from './conventions.js';
import {
  expectCurveError,
  expectSame,
  expectTypeError,
  flipBit,
  noise,
  resize,
} from './support.js';

/**
 * The description is that of key-exchange.js. `oddKeys` gives more public keys, good or bad, and
 * `options` has sets of options to try besides none.
 */
export function describeExchangeBatches(ecdh, description, { oddKeys, options = [] } = {}) {
  const pairs = keyPairs(ecdh, description);
  const [{ secretKey }, , { publicKey }] = pairs;
  const shortened = orNull(() => ecdh.getPublicKey(secretKey.subarray(3)))
    ? [secretKey.subarray(3)]
    : [];
  const secretKeys = [...pairs.slice(1).map((pair) => pair.secretKey), ...shortened];
  const oddPeers = () => [
    ...bytesOf(description.badPublicKeys),
    ...wrongLengthsOf(publicKey),
    ...(oddKeys?.() ?? []),
  ];

  describe.each([undefined, ...options])('with the options %j', (given) => {
    describe.each([
      ['one secret key', () => secretKey, () => secretKey],
      ['a secret key each', (i) => cycle(secretKeys, i), (list) => list.map(({ key }) => key)],
    ])('and %s', (_, keyAt, keysOf) => {
      const item = (peer, i) => ({ key: keyAt(i), peer });
      const args = (list) => [keysOf(list), list.map(({ peer }) => peer), given];
      declareAgreement(description, {
        items: () => ({
          good: pairs.map((pair, i) => item(pair.publicKey, i)),
          odd: oddPeers().map(item),
        }),
        single: ({ key, peer }) => orNull(() => ecdh.getSharedSecret(key, peer, given)),
        batch: (list) => ecdh.getSharedSecretBatch(...args(list)),
        job: (list) => ecdh.getSharedSecretBatchAsync(...args(list)),
        one: ({ key, peer }) => ecdh.getSharedSecretAsync(key, peer, given).catch(nullForBadItem),
        brief: given !== undefined,
      });
    });
  });

  test('a bad secret key throws, whatever the peers', async () => {
    const badPeer = description.badPublicKeys[0].bytes;
    const refusal = { code: 'INVALID_SECRET_KEY', argument: 'secretKey' };
    for (const { why, bytes } of description.badSecretKeys) {
      for (const peers of [[], [publicKey], [badPeer], [new Uint8Array(1)]]) {
        expectCurveError(() => ecdh.getSharedSecretBatch(bytes, peers), refusal, why);
      }
      const call = () =>
        ecdh.getSharedSecretBatch(withFourth(secretKey, bytes), Array(5).fill(badPeer));
      expect(expectCurveError(call, refusal, why).message).toContain('secretKey[3]');
      await expect(ecdh.getSharedSecretBatchAsync(bytes, [badPeer])).rejects.toMatchObject({
        code: refusal.code,
      });
    }
  });

  test('secret keys of a wrong length or number throw', () => {
    const peers = Array(5).fill(publicKey);
    const refusal = { code: 'INVALID_LENGTH', argument: 'secretKey' };
    for (const length of [0, secretKey.length + 9]) {
      const key = resize(secretKey, length);
      expectCurveError(() => ecdh.getSharedSecretBatch(key, []), refusal);
      const call = () => ecdh.getSharedSecretBatch(withFourth(secretKey, key), peers);
      expect(expectCurveError(call, refusal).message).toContain('secretKey[3]');
    }
    for (const count of [0, 1, 4, 6]) {
      expectCurveError(
        () => ecdh.getSharedSecretBatch(Array(count).fill(secretKey), peers),
        refusal,
      );
    }
  });

  test('a wrong type is a TypeError that names the item', () => {
    const { getSharedSecretBatch: batch } = ecdh;
    const peers = Array(5).fill(publicKey);
    const withPeer = (peer) => batch(secretKey, withFourth(publicKey, peer));
    expectItemTypeErrors(withPeer, publicKey, 'peerPublicKeys[3]');
    expectItemTypeErrors(
      (key) => batch(withFourth(secretKey, key), peers),
      secretKey,
      'secretKey[3]',
    );
    expectArrayTypeErrors((wrong) => batch(secretKey, wrong), 'peerPublicKeys');
    expectTypeError(() => batch('text', []), 'secretKey');
    expectCurveError(() => batch(secretKey, [], { threads: 1 }), { code: 'INVALID_OPTION' });
  });

  test('results are fresh arrays', () => {
    expectFresh(ecdh.getSharedSecretBatch(secretKey, [publicKey, publicKey]), [publicKey]);
  });
}

/**
 * The description is that of signatures.js. `oddItems` gives more items, and `options` has sets of
 * options to try besides none, each with the one `messageLength` that it allows, if it has one.
 */
export function describeVerifyBatches(scheme, description, { oddItems, options = [] } = {}) {
  const pairs = keyPairs(scheme, description);
  const field = description.names?.message ?? 'message';
  const named = (list) => list.map(({ message, ...rest }) => ({ ...rest, [field]: message }));

  function signed(length, index, given) {
    const { secretKey, publicKey } = cycle(pairs, index);
    const message = noise(length, index + 1);
    return { signature: scheme.sign(message, secretKey, given), message, publicKey };
  }

  function spoiled(item, spoil) {
    const { signature, message, publicKey } = item;
    const signatures = [flipBit(signature, 70), ...wrongLengthsOf(signature), ...spoil(signature)];
    const keys = [...bytesOf(description.badPublicKeys), ...wrongLengthsOf(publicKey)];
    return [
      ...signatures.map((signature) => ({ ...item, signature })),
      ...[pairs[0].publicKey, ...keys].map((publicKey) => ({ ...item, publicKey })),
      { ...item, message: flipBit(message, 0) },
      { ...item, message: resize(message, message.length + 1) },
    ];
  }

  const plain = { messageLength: description.messageLength };
  describe.each([plain, ...options])('with %j', ({ options: given, messageLength }) => {
    const spoil = (signature) => (given ? [] : bytesOf(description.spoil(signature)));
    declareAgreement(description, {
      items() {
        const good = listOf(POOL, (i) => signed(messageLength ?? 23 * i, i, given));
        return { good, odd: [...spoiled(good[1], spoil), ...((!given && oddItems?.()) || [])] };
      },
      single: (item) => scheme.verify(item.signature, item.message, item.publicKey, given),
      batch: (list) => scheme.verifyBatch(named(list), given),
      job: (list) => scheme.verifyBatchAsync(named(list), given),
      one: (item) => scheme.verifyAsync(item.signature, item.message, item.publicKey, given),
      brief: given !== undefined,
    });

    if (messageLength !== undefined || (given && isSlow(description))) return;

    test('long messages count to their last byte', async () => {
      const items = (isSlow(description) ? EDGE_LENGTHS.slice(3, 5) : EDGE_LENGTHS).flatMap(
        (length, i) => {
          const item = signed(length, i, given);
          return [item, { ...item, message: flipBit(item.message, 8 * length - 1) }];
        },
      );
      items.push(signed(9, 0, given));
      const expected = items.map((_, i) => i % 2 === 0);
      expect(scheme.verifyBatch(items, given)).toEqual(expected);
      expect(await scheme.verifyBatchAsync(items, given)).toEqual(expected);
      const calls = items.map((item) => scheme.verifyAsync(...Object.values(item), given));
      expect(await Promise.all(calls)).toEqual(expected);
    });
  });

  test('a wrong type is a TypeError that names the item', () => {
    const [item] = named([signed(32, 0)]);
    for (const [key, value] of Object.entries(item)) {
      const call = (wrong) => scheme.verifyBatch(withFourth(item, { ...item, [key]: wrong }));
      expectItemTypeErrors(call, value, `items[3].${key}`);
    }
    for (const wrong of [undefined, null, 'text']) {
      const error = expectTypeError(() => scheme.verifyBatch(withFourth(item, wrong)), 'object');
      expect(error.message).toContain('items[3]');
    }
    expectArrayTypeErrors(scheme.verifyBatch, 'items');
  });
}

/** A result of `multiplyBatch` as a list, with null for an invalid point. */
function unpack({ points, invalid }, size) {
  const list = listOf(points.length / size, (i) => points.subarray(i * size, (i + 1) * size));
  const blank = list.flatMap((point, i) => (point.every((byte) => byte === 0xff) ? [i] : []));
  expect(invalid).toEqual(blank);
  for (const index of invalid) list[index] = null;
  return list;
}

function declareHashTests(group, description) {
  const domain = noise(21, 3);
  const split = (points) => unpack({ points, invalid: [] }, group.lengths.point);
  const withDomain = (given, brief) =>
    declareAgreement(description, {
      items: () => ({
        good: listOf(POOL, (i) => noise(9 * i, i)),
        odd: (brief ? [9000] : [111, 112, 128, ...EDGE_LENGTHS]).map((length) => noise(length)),
      }),
      single: (message) => group.hashToGroup(message, given),
      batch: (list) => split(group.hashToGroupBatch(list, given)),
      job: async (list) => split(await group.hashToGroupBatchAsync(list, given)),
      brief,
    });

  describe('hashToGroupBatch', () => {
    withDomain(domain, false);
    describe.each([1, 255])('with a domain of %i', (length) => withDomain(noise(length), true));

    test('bad arguments throw', () => {
      const call = (message) => group.hashToGroupBatch(withFourth(domain, message), domain);
      expectItemTypeErrors(call, domain, 'messages[3]');
      expectArrayTypeErrors((wrong) => group.hashToGroupBatch(wrong, domain), 'messages');
      const refusal = { code: 'INVALID_LENGTH', argument: 'domain' };
      for (const length of [0, 256]) {
        expectCurveError(() => group.hashToGroupBatch([], noise(length)), refusal);
      }
    });
  });
}

/** The description is that of group.js. `oddPoints` gives more points, good or bad. */
export function describeGroupBatches(group, description, { oddPoints } = {}) {
  const { scalar: width, point: size } = group.lengths;
  const k = noise(width, 40);
  const good = listOf(POOL, (i) => group.multiplyBase(noise(width, i + 1)));
  const neutral = group.multiplyBase(new Uint8Array(width));
  const { badPoints, outsidePoints, byteOrder } = description;

  function toScalar(value) {
    const bytes = Uint8Array.from(listOf(width, (i) => Number((value >> BigInt(8 * i)) & 255n)));
    return byteOrder === 'big' ? bytes.reverse() : bytes;
  }

  describe.each([false, true])('multiplyBatch with clearCofactor: %s', (clearCofactor) => {
    const options = { clearCofactor };
    const odd = () => [
      neutral,
      ...bytesOf([...badPoints, ...outsidePoints]),
      ...(oddPoints?.() ?? []),
    ];

    declareAgreement(description, {
      items: () => ({ good, odd: odd() }),
      single: (point) => orNull(() => group.multiply(k, point, options)),
      batch: (list) => unpack(group.multiplyBatch(k, concatBytes(...list), options), size),
      job: async (list) =>
        unpack(await group.multiplyBatchAsync(k, concatBytes(...list), options), size),
    });

    test('scalars at the edges give what the single call gives', () => {
      const { order } = group;
      const edges = [0n, order - 1n, 1n, 2n, order, order + 1n, 2n ** BigInt(8 * width) - 1n];
      const slow = isSlow(description);
      const points = slow ? [good[0], neutral] : [...good, neutral, ...bytesOf(outsidePoints)];
      for (const edge of (slow ? edges.slice(0, 2) : edges).map(toScalar)) {
        const expected = points.map((point) => orNull(() => group.multiply(edge, point, options)));
        const actual = unpack(group.multiplyBatch(edge, concatBytes(...points), options), size);
        expectSame(actual, expected);
      }
    });
  });

  // The code is the same for all curves.
  if (!isSlow(description)) {
    describeConventions([
      {
        name: 'multiplyBatch',
        run: group.multiplyBatch,
        args: [
          { name: 'k', value: k, secret: true },
          { name: 'packedPoints', value: concatBytes(...good), wrongLengths: [1, size + 1] },
        ],
        expected: {
          points: concatBytes(...good.map((point) => group.multiply(k, point))),
          invalid: [],
        },
        options: ['clearCofactor'],
      },
    ]);
  }

  if (group.hashToGroup) declareHashTests(group, description);
}
