import { requireCount } from '../../arguments.js';
import { command } from '../../backend/core.js';
import { Slots, secretBytes } from '../../backend/slots.js';
import type { KeyPair } from '../../types.js';
import type { KeyDescription } from '../descriptions.js';
import { derivingOp, drawSecretKeys, requireGoodKey } from '../keys.js';
import { type Batch, listOf, type Packer, type Results } from './batch.js';

/** A pair takes about 450 bytes of the engine's heap, and running out of that is fatal. */
const MOST_PAIRS = 2 ** 20;

export function keyPairs(description: KeyDescription, count: number): Batch<KeyPair[]> {
  requireCount(count, MOST_PAIRS);
  const { withCore, variant, lengths } = description;
  const { secretKey: secret, publicKey: result } = lengths;
  const kind = {
    withCore,
    command: command(derivingOp(description), variant),
    secret,
    extra: 0,
    point: 0,
    result,
    weight: 0.75,
  };
  const drawn = new Slots(secretBytes(count * secret));

  function pack(to: Packer): void {
    drawSecretKeys(description, drawn.bytes);
    for (let index = 0; index < count; index++) {
      const at = to.add(0, 0);
      to.slots.write(at - secret, drawn.bytes, secret, index * secret);
    }
  }

  const pairs = listOf(kind, count, (status, from, at, index) => {
    requireGoodKey(status, description);
    return { secretKey: drawn.read(index * secret, secret), publicKey: from.read(at, result) };
  });

  const results: Results<KeyPair[]> = {
    unpack(outcomes) {
      pairs.unpack(outcomes);
      drawn.clear(outcomes.index * secret, outcomes.count * secret);
    },
    discard(start, end) {
      pairs.discard(start, end);
      if (start === 0) drawn.bytes.fill(0);
    },
    get: pairs.get,
  };
  return { kind, total: count, pack, results };
}
