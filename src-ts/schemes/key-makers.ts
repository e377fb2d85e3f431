// The calls that make keys, which key exchange and signatures have in common.
import { requireLength } from '../arguments.js';
import { type Core, requireDone, temporary } from '../backend/core.js';
import { Length, Op, Size, Slot } from '../generated/abi.js';
import { asciiBytes } from '../hex.js';
import type { Bytes, KeyExchange } from '../types.js';
import { runBareJob } from './batches/job.js';
import { keyPairs } from './batches/key-pairs.js';
import { runBatch } from './batches/run.js';
import type { KeyDescription } from './descriptions.js';
import { derivePublicKey, drawSecretKeys } from './keys.js';

type KeyMaker = Pick<KeyExchange, 'keygen' | 'keygenBatch' | 'keygenBatchAsync' | 'getPublicKey'>;

export const LEAST_SEED_BYTES = 32;
const MOST_SEED_BYTES = 1024;

/** Fills `key` with a random secret key, or with that of a seed. docs/api.md has the derivation. */
export function makeSecretKey(
  core: Core,
  description: KeyDescription,
  seed: Uint8Array | undefined,
  key: Bytes,
): Bytes {
  if (seed === undefined) {
    drawSecretKeys(description, key);
    return key;
  }
  const length = requireLength(seed, 'seed', LEAST_SEED_BYTES, MOST_SEED_BYTES);
  const domain = asciiBytes(`fast-curves keygen v1 ${description.curve} ${description.purpose}`);
  core.writeCounted(Slot.extra, Length.extra, domain, domain.length);
  requireDone(core.stream(Op.expandSeed, seed, length));
  if (description.topByte) {
    core.move(Slot.result, Slot.secret, Size.expandedSeed);
    core.bytes[Slot.lengths + Length.secret] = Size.expandedSeed;
    requireDone(core.run(Op.scalarReduce));
  }
  return core.copyOut(Slot.result, key.length, key);
}

export function keyMaker(description: KeyDescription): KeyMaker {
  const { withCore, lengths } = description;
  return {
    keygen: (seed) =>
      withCore((core) => {
        const key = makeSecretKey(core, description, seed, temporary(lengths.secretKey));
        const publicKey = derivePublicKey(core, description, key);
        return { secretKey: new Uint8Array(key), publicKey };
      }),
    keygenBatch: (count) => runBatch(keyPairs(description, count)),
    keygenBatchAsync: (count, options) => runBareJob(options, () => keyPairs(description, count)),
    getPublicKey: (secretKey) => withCore((core) => derivePublicKey(core, description, secretKey)),
  };
}
