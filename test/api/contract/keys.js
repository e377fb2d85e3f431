// What key exchange and signature schemes have in common: key pairs, and objects that hold a key.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectFresh, SliceIsView } from './conventions.js';
import {
  bytesOfLength,
  check,
  expectCurveError,
  expectSame,
  flipBit,
  hex,
  range,
  runsOn,
  sample,
  thin,
} from './support.js';

/**
 * @typedef {object} Keys The part of a curve's description that concerns keys.
 * @property {Record<string, number>} lengths What the scheme's `lengths` must be.
 * @property {object} model Has `getPublicKey` and `isValidPublicKey`.
 * @property {fc.Arbitrary<Uint8Array>} secretKeys Good ones only.
 * @property {{ why: string, bytes: Uint8Array }[]} badSecretKeys Of full length.
 * @property {{ why: string, bytes: Uint8Array, cause: RegExp }[]} badPublicKeys Of a good length.
 * @property {{ secretKey?: number[], publicKey?: number[] }} [wrongLengths] For a scheme that
 *   takes keys of more than one length.
 * @property {{ secretKey?: string, message?: string }} [names] Of arguments, where they differ.
 * @property {number} [stride] See support.js.
 */

/** The same key pairs in every run, from the model. */
export function examplePairs(curve, count) {
  return sample(curve.secretKeys, count).map((secretKey) => ({
    secretKey,
    publicKey: curve.model.getPublicKey(secretKey),
  }));
}

export function secretKeyArgument(curve, value) {
  const name = curve.names?.secretKey ?? 'secretKey';
  return { name, value, secret: true, wrongLengths: curve.wrongLengths?.secretKey };
}

export function publicKeyArgument(curve, value, particulars) {
  return { name: 'publicKey', value, wrongLengths: curve.wrongLengths?.publicKey, ...particulars };
}

/** The calls on keys alone; `holder` is 'party' or 'signer'. */
export function keyCalls(scheme, curve, holder) {
  const [{ secretKey, publicKey }] = examplePairs(curve, 1);
  const args = [secretKeyArgument(curve, secretKey)];
  return [
    { name: 'getPublicKey', run: (key) => scheme.getPublicKey(key), args, expected: publicKey },
    { name: holder, run: (key) => scheme[holder](key).publicKey, args, expected: publicKey },
    {
      name: 'isValidPublicKey',
      run: (key) => scheme.isValidPublicKey(key),
      args: [publicKeyArgument(curve, publicKey, { onWrongLength: false })],
      expected: true,
    },
  ];
}

/** Declares the tests of `lengths`, `keygen`, `getPublicKey` and `isValidPublicKey`. */
export function describeKeys(scheme, /** @type {Keys} */ curve) {
  const { lengths, model } = curve;

  describe('keys', () => {
    test('have the stated lengths', () => {
      expect(scheme.lengths).toEqual({ ...lengths, seed: 32 });
    });

    test('keygen derives a pair from all of a seed of 32 to 1024 bytes', () => {
      const seeds = [
        new Uint8Array(32),
        new Uint8Array(33),
        new Uint8Array(1024).with(-1, 1),
        new Uint8Array(1024),
      ];
      const pairs = seeds.map((seed) => scheme.keygen(seed));
      expectSame(scheme.keygen(seeds[0]), pairs[0]);
      expectSame(pairs[2].publicKey, scheme.getPublicKey(pairs[2].secretKey));
      expect(new Set(pairs.map(({ secretKey }) => hex(secretKey))).size).toBe(4);
      for (const length of [0, 31, 1025]) {
        expectCurveError(() => scheme.keygen(new Uint8Array(length)), {
          code: 'INVALID_LENGTH',
          argument: 'seed',
        });
      }
      for (const seed of [new ArrayBuffer(32), '00'.repeat(32), Array(32).fill(1), 7, null]) {
        expect(() => scheme.keygen(seed)).toThrow(TypeError);
      }
      const [a, b] = Array.from({ length: 2 }, scheme.keygen);
      expect(hex(a.secretKey)).not.toBe(hex(b.secretKey));
    });

    test('keygen makes a new matching pair each time', () => {
      const pairs = range(1, 16).map(() => scheme.keygen());
      for (const { secretKey, publicKey } of pairs) {
        expect(secretKey).toHaveLength(lengths.secretKey);
        expectSame(publicKey, model.getPublicKey(secretKey));
      }
      expect(new Set(pairs.map(({ publicKey }) => hex(publicKey))).size).toBe(pairs.length);
      expectFresh(pairs.flatMap(({ secretKey, publicKey }) => [secretKey, publicKey]));
    });

    test('getPublicKey agrees with the model, and gives valid keys', () => {
      check(
        fc.property(curve.secretKeys, (secretKey) => {
          const publicKey = scheme.getPublicKey(secretKey);
          expectSame(publicKey, model.getPublicKey(secretKey));
          expect(scheme.isValidPublicKey(publicKey)).toBe(true);
        }),
        runsOn(curve),
      );
    });

    test('isValidPublicKey agrees with the model on random and on damaged keys', () => {
      const [{ publicKey }] = examplePairs(curve, 1);
      const damaged = range(0, 8 * publicKey.length - 1).map((bit) => flipBit(publicKey, bit));
      for (const key of thin(curve, [...damaged, ...sample(bytesOfLength(publicKey.length), 50)])) {
        expect(scheme.isValidPublicKey(key), hex(key)).toBe(model.isValidPublicKey(key));
      }
    });

    test('isValidPublicKey is false for bad keys', () => {
      for (const { why, bytes } of curve.badPublicKeys) {
        expect(scheme.isValidPublicKey(bytes), why).toBe(false);
      }
    });

    test('a wiped key is refused as such, and one with a single byte left is not', () => {
      const wiped = new Uint8Array(lengths.secretKey);
      const refusal = { code: 'INVALID_SECRET_KEY', argument: 'secretKey', cause: /wiped/ };
      expectCurveError(() => scheme.getPublicKey(wiped), refusal);
      for (const key of thin(curve, range(1, wiped.length - 1).reverse()).map((at) =>
        wiped.with(at, 1),
      )) {
        expectSame(scheme.getPublicKey(key), model.getPublicKey(key), hex(key));
      }
    });

    for (const { why, bytes } of curve.badSecretKeys) {
      test(`getPublicKey refuses the secret key ${why}`, () => {
        const refusal = { code: 'INVALID_SECRET_KEY', argument: 'secretKey' };
        expectCurveError(() => scheme.getPublicKey(bytes), refusal);
      });
    }
  });
}

/**
 * Declares the tests of a party or a signer. `create(secretKey)` makes one, `use(holder)` has it
 * compute something, and `expected(secretKey)` is the model's result for that.
 */
export function describeKeyHolder(name, curve, { create, use, expected }) {
  describe(name, () => {
    const [{ secretKey, publicKey }] = examplePairs(curve, 1);
    const result = expected(secretKey);

    test('keeps a private copy of the secret key', () => {
      for (const key of [secretKey.slice(), SliceIsView.from(secretKey)]) {
        const holder = create(key);
        key.fill(0x55);
        expectSame(holder.publicKey, publicKey);
        expectSame(use(holder), result);
      }
    });

    test('never reads its publicKey back', () => {
      const holder = create(secretKey);
      holder.publicKey.set(examplePairs(curve, 2)[1].publicKey);
      expectSame(use(holder), result);
    });

    test('does not show the secret key among its properties', () => {
      const arrays = Object.values(create(secretKey)).filter(ArrayBuffer.isView);
      expect(arrays.map(hex).filter((bytes) => bytes !== hex(publicKey))).toEqual([]);
    });

    test('works in turn with others, while some are destroyed and replaced', () => {
      const keys = sample(curve.secretKeys, 6);
      const results = keys.map(expected);
      const holders = keys.map((key) => create(key));
      for (const turn of [0, 3, 5]) {
        holders[turn].destroy();
        holders[turn] = create(keys[turn]);
        expectSame(holders.map(use), results);
      }
    });

    test('refuses to work after destroy(), and keeps its publicKey', () => {
      const holder = create(secretKey);
      holder.destroy();
      expectCurveError(() => use(holder), { code: 'KEY_DESTROYED' });
      expectSame(holder.publicKey, publicKey);
    });

    test('is destroyed by Symbol.dispose too', () => {
      const holder = create(secretKey);
      holder[Symbol.dispose]();
      expectCurveError(() => use(holder), { code: 'KEY_DESTROYED' });
    });

    test("destroy() can be repeated, and spares the caller's key and other holders", () => {
      const key = SliceIsView.from(secretKey);
      const [holder, older] = [create(key), create(key)];
      holder.destroy();
      const younger = create(key);
      holder.destroy();
      expectCurveError(() => use(holder), { code: 'KEY_DESTROYED' });
      expectSame(key, secretKey);
      expectSame([use(older), use(younger)], [result, result]);
    });

    for (const { why, bytes } of curve.badSecretKeys) {
      test(`refuses the secret key ${why}`, () => {
        const refusal = { code: 'INVALID_SECRET_KEY', argument: 'secretKey' };
        expectCurveError(() => create(bytes), refusal);
      });
    }
  });
}
