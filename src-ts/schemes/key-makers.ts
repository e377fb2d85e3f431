// The calls that make keys, which key exchange and signatures have in common.
import type { Bytes, KeyExchange } from '../types.js';
import { runBareJob } from './batches/job.js';
import { keyPairs } from './batches/key-pairs.js';
import { runBatch } from './batches/run.js';
import type { KeyDescription } from './descriptions.js';
import { derivePublicKey, drawSecretKeys } from './keys.js';

type KeyMaker = Pick<KeyExchange, 'keygen' | 'keygenBatch' | 'keygenBatchAsync' | 'getPublicKey'>;

/** `op` gives the public key of a secret one. */
export function keyMaker(description: KeyDescription, op: number): KeyMaker {
  function getPublicKey(secretKey: Uint8Array): Bytes {
    return description.withCore((core) => derivePublicKey(core, description, op, secretKey));
  }

  return {
    keygen(seed?: unknown) {
      // Other libraries derive the key from a seed. Ignoring one would give the caller a random key
      // that the seed cannot recover.
      if (typeof seed === 'string' || (seed as { byteLength?: number } | undefined)?.byteLength) {
        throw new TypeError('keygen takes no seed: use getPublicKey');
      }
      const secretKey = new Uint8Array(description.lengths.secretKey);
      drawSecretKeys(description, secretKey);
      return { secretKey, publicKey: getPublicKey(secretKey) };
    },
    keygenBatch: (count) => runBatch(keyPairs(description, op, count)),
    keygenBatchAsync: (count, options) =>
      runBareJob(options, () => keyPairs(description, op, count)),
    getPublicKey,
  };
}
