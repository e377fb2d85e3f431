import { requireOptions } from '../arguments.js';
import type { Core } from '../backend/core.js';
import { Op, Slot } from '../generated/abi.js';
import type { Bytes, KeyExchange, WithJobOptions } from '../types.js';
import { exchangeCommand, exchanges, oneExchange, readSharedSecret } from './batches/exchanges.js';
import { runJob } from './batches/job.js';
import { runBatch } from './batches/run.js';
import type { ExchangeDescription } from './descriptions.js';
import { keyMaker, LEAST_SEED_BYTES } from './key-makers.js';
import {
  acceptsKey,
  given,
  holdKey,
  requirePublicKey,
  type SecretKey,
  writeSecretKey,
} from './keys.js';

/** The exchange of the secret key that is in the core, with the public key that errors call `name`. */
export function exchangeOn<Options>(
  core: Core,
  description: ExchangeDescription<Options>,
  isHeld: boolean,
  peer: Uint8Array,
  name: string,
  flags = 0,
): Bytes {
  const form = requirePublicKey(core, description, peer, name, 'INVALID_LENGTH');
  const status = core.run(exchangeCommand(description, isHeld, form | flags));
  return readSharedSecret(description, status, core, Slot.result, name);
}

export function exchange<Options>(
  description: ExchangeDescription<Options>,
  key: SecretKey,
  peer: Uint8Array,
  flags = 0,
): Bytes {
  return description.withCore((core) => {
    if (key.isHeld) core.writeOwn(Slot.secret, key.get());
    else writeSecretKey(core, description, key.get());
    return exchangeOn(core, description, key.isHeld, peer, 'peerPublicKey', flags);
  });
}

function noFlags(options: object | undefined): number {
  requireOptions(options);
  return 0;
}

export function keyExchange<Options extends object>(
  description: ExchangeDescription<Options>,
): KeyExchange<Options> {
  const { lengths, flagsOf = noFlags } = description;

  function exchangeAsync(
    key: SecretKey,
    peer: Uint8Array,
    options: WithJobOptions<Options> | undefined,
  ): Promise<Bytes> {
    return runJob(options, (own?: Options) => oneExchange(description, key, peer, flagsOf(own)));
  }

  return {
    lengths: Object.freeze({ ...lengths, seed: LEAST_SEED_BYTES }),
    ...keyMaker(description),
    isValidPublicKey: (publicKey) => acceptsKey(description, Op.exchangeCheckKey, publicKey),

    getSharedSecret: (secretKey, peer, options) =>
      exchange(description, given(secretKey), peer, flagsOf(options)),

    getSharedSecretAsync: (secretKey, peer, options) =>
      exchangeAsync(given(secretKey), peer, options),

    getSharedSecretBatch: (secretKey, peers, options) =>
      runBatch(exchanges(description, secretKey, peers, flagsOf(options))),

    getSharedSecretBatchAsync: (secretKey, peers, options) =>
      runJob(options, (own?: Options) => exchanges(description, secretKey, peers, flagsOf(own))),

    party(secretKey) {
      const { holder, key } = holdKey(description, secretKey);
      return {
        ...holder,
        getSharedSecret: (peer, options) => exchange(description, key, peer, flagsOf(options)),
        getSharedSecretAsync: (peer, options) => exchangeAsync(key, peer, options),
      };
    },
  };
}
