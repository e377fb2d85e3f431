// Keys, signatures and digests of B-233 and B-409 as other systems hand them over.
import { describe, expect, test } from 'vitest';
import { HASHES } from '../model/nist-schemes.js';
import { expectCurveError, expectSame, flipBit, noise, range } from './contract/support.js';

export function declareFormTests({ ecdh, ecdsa, keys, exampleKey }) {
  const [secretKey, peerKey] = [1, 2].map(exampleKey);
  const [publicKey, peer] = [secretKey, peerKey].map((key) => ecdh.getPublicKey(key, false));
  const message = noise(45);
  const signature = ecdsa.sign(message, secretKey);
  const shared = ecdh.getSharedSecret(secretKey, peer);

  /** The one verdict of every call that verifies. */
  async function verdictOf(signature, message, publicKey, options) {
    const items = Array(4).fill({ signature, message, publicKey });
    const verdicts = new Set([
      ecdsa.verify(signature, message, publicKey, options),
      ecdsa.verifier(publicKey).verify(signature, message, options),
      await ecdsa.verifyAsync(signature, message, publicKey, options),
      ...ecdsa.verifyBatch(items, options),
      ...(await ecdsa.verifyBatchAsync(items, options)),
    ]);
    expect(verdicts.size).toBe(1);
    return verdicts.has(true);
  }

  async function expectShared(key, peer) {
    const secrets = [
      ecdh.getSharedSecret(key, peer),
      ecdh.party(key).getSharedSecret(peer),
      await ecdh.getSharedSecretAsync(key, peer),
      ...ecdh.getSharedSecretBatch(key, [peer, peer, peer]),
      ...(await ecdh.getSharedSecretBatchAsync([key, key, key], [peer, peer, peer])),
    ];
    for (const secret of secrets) expectSame(secret, shared);
  }

  describe('as other systems have it', () => {
    test('a DER signature needs no format, and a given format is strict', async () => {
      const der = ecdsa.sign(message, secretKey, { format: 'der' });
      const verdict = (bytes, format) => verdictOf(bytes, message, publicKey, { format });
      expect([await verdict(der), await verdict(signature)]).toEqual([true, true]);
      for (const bad of [
        flipBit(der, 100),
        der.subarray(0, signature.length),
        Uint8Array.of(...der, 0),
      ]) {
        expect(await verdict(bad)).toBe(false);
      }
      expect([await verdict(der, 'compact'), await verdict(signature, 'der')]).toEqual([
        false,
        false,
      ]);
    });

    test('a public key may be a bare x ‖ y', async () => {
      const bare = publicKey.subarray(1);
      await expectShared(secretKey, peer.subarray(1));
      expect(await verdictOf(signature, message, bare)).toBe(true);
      const long = noise(9000);
      expect(await verdictOf(ecdsa.sign(long, secretKey), long, bare)).toBe(true);
      expect(keys.exportPublicKey(bare)).toBe(keys.exportPublicKey(publicKey));
      for (const { isValidPublicKey } of [ecdh, ecdsa]) {
        const cutShort = publicKey.subarray(0, -1);
        expect([bare, flipBit(bare, 99), cutShort].map(isValidPublicKey)).toEqual([
          true,
          false,
          false,
        ]);
      }
    });

    test.each([1, 2, 8])('a secret key may have %i more zeros in front', async (count) => {
      const padded = Uint8Array.of(...new Uint8Array(count), ...secretKey);
      await expectShared(padded, peer);
      const signatures = [
        ecdsa.sign(message, padded),
        ecdsa.signer(padded).sign(message),
        await ecdsa.signAsync(message, padded),
        ...ecdsa.signBatch([message, message], padded),
      ];
      for (const each of signatures) expectSame(each, signature);
      expect(keys.exportSecretKey(padded)).toBe(keys.exportSecretKey(secretKey));
      for (const at of range(0, count - 1)) {
        expectCurveError(() => ecdh.getPublicKey(padded.with(at, 1)), { code: 'INVALID_LENGTH' });
      }
    });

    test('but not nine', () => {
      const padded = Uint8Array.of(...new Uint8Array(9), ...secretKey);
      expectCurveError(() => ecdh.getPublicKey(padded), { code: 'INVALID_LENGTH' });
    });

    test("a digest's length names its hash", async () => {
      const options = { prehash: false };
      const digests = Object.values(HASHES).map((hash) => hash(message));
      const expected = Object.keys(HASHES).map((hash) => ecdsa.sign(message, secretKey, { hash }));
      const signer = ecdsa.signer(secretKey);
      expectSame(
        digests.map((digest) => ecdsa.sign(digest, secretKey, options)),
        expected,
      );
      expectSame(
        digests.map((digest) => signer.sign(digest, options)),
        expected,
      );
      expectSame(
        await Promise.all(digests.map((each) => signer.signAsync(each, options))),
        expected,
      );
      expectSame(ecdsa.signBatch(digests, secretKey, options), expected);
      const items = digests.map((message, i) => ({ signature: expected[i], message, publicKey }));
      expect(ecdsa.verifyBatch(items, options)).toEqual(Array(5).fill(true));
      for (const [i, digest] of digests.entries()) {
        expect(await verdictOf(expected[i], digest, publicKey, options)).toBe(true);
      }
      const refusal = { code: 'INVALID_LENGTH', argument: 'message', cause: /20 or 28 or 32/ };
      expectCurveError(() => ecdsa.sign(noise(21), secretKey, options), refusal);
    });

    test.each(['pem', 'der'])(
      'a %s file in the place of a key points to its import',
      async (format) => {
        const secretFile = keys.exportSecretKey(secretKey, format);
        const publicFile = keys.exportPublicKey(peer, format);
        const calls = {
          importSecretKey: [
            () => ecdh.getPublicKey(secretFile),
            () => ecdh.getSharedSecretBatch([secretFile], [peer]),
            () => ecdsa.sign(message, secretFile),
            () => ecdsa.signer(secretFile),
          ],
          importPublicKey: [
            () => ecdh.getSharedSecret(secretKey, publicFile),
            () => ecdh.getSharedSecretAsync(secretKey, publicFile),
            () => ecdsa.verifier(publicFile),
            () => keys.exportPublicKey(publicFile),
          ],
        };
        for (const [advice, list] of Object.entries(calls)) {
          for (const call of list)
            await expect(async () => call()).rejects.toThrow(`keys.${advice}`);
        }
      },
    );
  });
}
