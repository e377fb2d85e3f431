import fc from 'fast-check';
import * as qubic from 'fast-curves/qubic';
import { describe, expect, test } from 'vitest';
import { readInteger } from '../model/integers.js';
import * as model from '../model/qubic.js';
import { describeConventions, expectFresh } from './contract/conventions.js';
import { describeSharedSecret } from './contract/key-exchange.js';
import { describeSignAndVerify } from './contract/signatures.js';
import {
  bytesOfLength,
  check,
  expectCurveError,
  expectNoSecret,
  expectSame,
  expectTypeError,
  noise,
  range,
  sample,
} from './contract/support.js';
import {
  exchangeDescription,
  qubicCalls,
  qubicScheme,
  signatureDescription,
} from './qubic-descriptions.js';

const seeds = fc.string({
  unit: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'),
  minLength: 55,
  maxLength: 55,
});
const [seed, otherSeed] = sample(seeds, 2);

const replaceAt = (text, index, part) =>
  text.slice(0, index) + part + text.slice(index + part.length);

/** Values that hold or stand for the text without being a string. */
const notStrings = (text) => [
  new TextEncoder().encode(text),
  [...text],
  [text],
  { length: text.length, toString: () => text },
  text.length,
  null,
  undefined,
];

describeConventions(qubicCalls);
describeSignAndVerify(qubicScheme, signatureDescription);
describeSharedSecret(qubicScheme, exchangeDescription);

describe('deriveKeys', () => {
  const expectBadSeed = (text) =>
    expectCurveError(
      () => qubic.deriveKeys(text),
      { code: 'INVALID_SEED', argument: 'seed' },
      text,
    );

  test('agrees with the model', () => {
    check(
      fc.property(seeds, (text) => expectSame(qubic.deriveKeys(text), model.deriveKeys(text))),
      50,
    );
  });

  test('gives fresh arrays', () => {
    const arrays = [qubic.deriveKeys(seed), qubic.deriveKeys(seed)].flatMap(
      ({ subseed, privateKey, publicKey }) => [subseed, privateKey, publicKey],
    );
    expectFresh(arrays);
  });

  test('refuses any other length, and does not show the seed', () => {
    const texts = ['', seed.slice(1), `${seed}a`, seed + seed];
    for (const text of texts) expectNoSecret(expectBadSeed(text), seed);
  });

  test('refuses any other character in any place, and does not show the seed', () => {
    // Among them the neighbours of a and z, and two whose low bits spell a.
    const strangers = ['`', '{', 'A', 'Z', '0', ' ', '\n', '\0', '\u00e1', '\u0161', '\ud800'];
    for (const index of range(0, 54)) {
      for (const stranger of strangers) expectBadSeed(replaceAt(seed, index, stranger));
    }
    expectNoSecret(expectBadSeed(replaceAt(seed, 30, '?')), seed);
    expectNoSecret(expectBadSeed(seed.toUpperCase()), seed);
  });

  test('takes only a string', () => {
    for (const value of notStrings(seed)) {
      const error = expectTypeError(() => qubic.deriveKeys(value), 'seed');
      expectNoSecret(error, seed);
    }
  });
});

describe('the keys argument', () => {
  const [keys, other] = [seed, otherSeed].map(model.deriveKeys);
  const digest = noise(32);

  test('is what deriveKeys gives', () => {
    const [alice, bob] = [seed, otherSeed].map((text) => qubic.deriveKeys(text));
    expect(qubic.verify(qubic.sign(digest, alice), digest, alice.publicKey)).toBe(true);
    expectSame(
      qubic.getSharedSecret(alice, bob.publicKey),
      qubic.getSharedSecret(bob, alice.publicKey),
    );
  });

  test('gives sign its subseed and nothing else', () => {
    const signature = qubic.sign(digest, { ...other, subseed: keys.subseed });
    expectSame(signature, model.schnorr.sign(digest, keys.subseed));
  });

  test('gives getSharedSecret its privateKey and nothing else', () => {
    const secret = qubic.getSharedSecret(
      { ...other, privateKey: keys.privateKey },
      other.publicKey,
    );
    expectSame(secret, exchangeDescription.model.getSharedSecret(keys.privateKey, other.publicKey));
  });

  test('is never bare bytes or a seed, as the two secrets are easy to confuse', () => {
    for (const value of [keys.subseed, keys.privateKey, seed, {}, null, undefined]) {
      const errors = [
        expectTypeError(() => qubic.sign(digest, value), 'keys'),
        expectTypeError(() => qubic.getSharedSecret(value, other.publicKey), 'keys'),
      ];
      for (const error of errors) {
        for (const secret of [seed, keys.subseed, keys.privateKey]) expectNoSecret(error, secret);
      }
    }
  });

  test('must hold the secret that the call needs', () => {
    const { subseed, privateKey } = keys;
    expectTypeError(() => qubic.sign(digest, { privateKey }), 'keys.subseed');
    expectTypeError(() => qubic.getSharedSecret({ subseed }, other.publicKey), 'keys.privateKey');
  });
});

test('verify is false for a good signature of anything but 32 bytes', () => {
  const { subseed, publicKey } = model.deriveKeys(seed);
  for (const length of [0, 31, 32, 33, 64]) {
    const signature = model.schnorr.sign(noise(length), subseed);
    expect(qubic.verify(signature, noise(length), publicKey), `${length}`).toBe(length === 32);
  }
});

describe('identities', () => {
  const { publicKey, identity } = model.deriveKeys(seed);
  const refusal = { code: 'INVALID_IDENTITY', argument: 'identity' };
  const expectBadIdentity = (text) =>
    expectCurveError(() => qubic.parseIdentity(text), refusal, text);

  function expectRoundTrip(key) {
    const expected = model.getIdentity(key);
    expect(qubic.getIdentity(key)).toBe(expected);
    expectSame(qubic.parseIdentity(expected), key);
  }

  test('stand for any 32 bytes, on the curve or not', () => {
    check(fc.property(bytesOfLength(32), expectRoundTrip), 200);
  });

  test('hold words at the edges of a digit, of a double and of 64 bits', () => {
    const edges = [...range(0, 13).map((n) => 26n ** BigInt(n)), 2n ** 32n, 2n ** 53n, 2n ** 63n];
    for (const word of [...edges.flatMap((edge) => [edge - 1n, edge, edge + 1n]), 2n ** 64n - 1n]) {
      for (const start of [0, 8, 16, 24]) {
        const key = new Uint8Array(32);
        new DataView(key.buffer).setBigUint64(start, word, true);
        expectRoundTrip(key);
      }
    }
  });

  test('parse to fresh arrays', () => {
    expectFresh([qubic.parseIdentity(identity), qubic.parseIdentity(identity)]);
  });

  test('are refused with any one letter changed', () => {
    for (const index of range(0, 59)) {
      expectBadIdentity(replaceAt(identity, index, identity[index] === 'A' ? 'B' : 'A'));
    }
  });

  test('are refused with a group that overflows to the right word', () => {
    for (const key of [publicKey, new Uint8Array(32)]) {
      for (const group of range(0, 3)) {
        const word = readInteger(key.subarray(8 * group, 8 * group + 8));
        for (const excess of [2n ** 64n, 2n ** 65n]) {
          const letters = model.toLetters(word + excess, 14);
          expectBadIdentity(replaceAt(model.getIdentity(key), 14 * group, letters));
        }
      }
    }
  });

  test('are refused with a checksum that is right only modulo 2^18', () => {
    const checksumOf = (key) => readInteger(model.k12(key, 3)) % 2n ** 18n;
    const key = sample(bytesOfLength(32), 20).find((k) => checksumOf(k) + 2n ** 18n < 26n ** 4n);
    const letters = model.toLetters(checksumOf(key) + 2n ** 18n, 4);
    expectBadIdentity(replaceAt(model.getIdentity(key), 56, letters));
  });

  test('are refused in lower case, in whole or in part', () => {
    expectBadIdentity(identity.toLowerCase());
    for (const index of range(0, 59)) {
      expectBadIdentity(replaceAt(identity, index, identity[index].toLowerCase()));
    }
  });

  test('are refused with other characters, even where the sum comes out right', () => {
    const withFirstByte = (byte) => model.getIdentity(new Uint8Array(32).with(0, byte));
    // As digits, [ would be 26 and @ would be −1. The low byte of U+0141 is that of A.
    expectBadIdentity(replaceAt(withFirstByte(26), 0, '[A'));
    expectBadIdentity(replaceAt(withFirstByte(25), 0, '@B'));
    expectBadIdentity(replaceAt(withFirstByte(0), 0, '\u0141'));
  });

  test('are refused at any other length', () => {
    const shorter = [0, 56, 59].map((length) => identity.slice(0, length));
    for (const text of [...shorter, `${identity}A`]) {
      expectBadIdentity(text);
    }
  });

  test('are strings', () => {
    for (const value of notStrings(identity)) {
      expectTypeError(() => qubic.parseIdentity(value), 'identity');
    }
  });
});
