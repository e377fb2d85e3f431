import { expect, test } from 'vitest';
import { Core } from '../../../src-ts/backend/core.ts';
import { Size, Slot } from '../../../src-ts/generated/abi.ts';
import { runScript } from './child.js';

// Another thread can grow a shared array after its length was checked. Were all of it copied, a
// signature could overwrite the verifier's table, and pass.
test.each([0, 64, 128, 129, 255])('an argument checked at %i bytes fills no more', (length) => {
  const scratch = new Uint8Array(Size.scratch);
  const buffer = new SharedArrayBuffer(length, { maxByteLength: 32768 });
  const argument = new Uint8Array(buffer);
  buffer.grow(25000);
  new Core(scratch, () => 0).write(Slot.extra, argument.fill(1), length);
  const expected = Buffer.alloc(Size.scratch).fill(1, Slot.extra, Slot.extra + length);
  expect(expected.equals(scratch)).toBe(true);
});

/**
 * Plays the other thread, at every moment that matters: `outcomes(bytes, grown, call)` makes the call
 * again and again, and grows its array after the first reading of its length, the second, and so on.
 */
const GROWING = `
  const prototype = Object.getPrototypeOf(Uint8Array.prototype);
  const lengthOf = Object.getOwnPropertyDescriptor(prototype, 'length').get;
  let afterReading;
  Object.defineProperty(prototype, 'length', {
    get() {
      const length = lengthOf.call(this);
      afterReading?.(this);
      return length;
    },
  });
  function outcomes(bytes, [before, after], call) {
    const seen = [];
    for (let left = 0, moment = 1; left <= 0; moment++) {
      const buffer = new SharedArrayBuffer(before, { maxByteLength: after });
      const array = new Uint8Array(buffer);
      array.set(bytes.subarray(0, before));
      left = moment;
      afterReading = (read) => {
        if (read !== array || --left !== 0) return;
        buffer.grow(after);
        array.set(bytes);
      };
      try {
        seen.push(call(array));
      } catch (error) {
        seen.push(error.message);
      }
    }
    console.log(JSON.stringify(seen));
  }
  const { ecdh, ecdsa } = await import('fast-curves/b233');
  const { secretKey, publicKey } = ecdh.keygen();`;

test.each([
  ['verify', 'ecdsa.verify(signature, array, publicKey, options)'],
  ['a verifier', 'ecdsa.verifier(publicKey).verify(signature, array, options)'],
])('%s judges the digest whose length it checked', (_, call) => {
  const script = `${GROWING}
    const [digest, options] = [new Uint8Array(32).fill(7), { prehash: false }];
    const signature = ecdsa.sign(digest, secretKey, options);
    outcomes(digest, [32, 20000], (array) => ${call});`;
  const seen = runScript(script);
  expect(seen.length).toBeGreaterThan(1);
  expect(new Set(seen)).toEqual(new Set([true]));
});

test.each([
  ['too short', 5, ['secretKey[0] must be 22 to 30 bytes long, got 5']],
  ['short', 22, ['as it was']],
])("a batch's key that is %s and grows is used as it was checked, or refused", (_, length, all) => {
  const script = `${GROWING}
    const [short, whole] = [${length}, 30].map((end) => secretKey.subarray(0, end));
    const gives = (key, secret) => key.length > 21 && String(ecdh.getSharedSecret(key, publicKey)) === String(secret);
    outcomes(secretKey, [${length}, 30], (array) => {
      const [secret] = ecdh.getSharedSecretBatch([array], [publicKey]);
      return gives(short, secret) ? 'as it was' : gives(whole, secret);
    });`;
  expect([...new Set(runScript(script))]).toEqual(all);
});
