import { requireOptions } from '../arguments.js';
import { Op, Slot } from '../backend/abi.js';
import { command } from '../backend/core.js';
import type { Bytes, KeyExchange, NoOptions } from '../types.js';
import { runBatch } from './batches/batch.js';
import { exchanges } from './batches/exchanges.js';
import { runJob } from './batches/job.js';
import {
  acceptsKey,
  blamesSecretKey,
  derivePublicKey,
  type KeyDescription,
  keepSecret,
  randomKeyPair,
  requirePublicKey,
  writeSecretKey,
} from './keys.js';
import { requireOk } from './refusals.js';

export interface ExchangeDescription<Options = NoOptions> extends KeyDescription {
  lengths: KeyExchange['lengths'];
  /** Whether the shared secret depends on one's own public key. */
  bindsPublicKeys?: boolean;
  /** Refuses bad options, and turns the others into flags. Without it there are no options. */
  flagsOf?(options: Options | undefined): number;
}

interface Extras {
  /** What errors call the secret key. */
  keyName?: string;
  ownPublicKey?: Uint8Array | undefined;
  flags?: number;
}

export function exchange<Options>(
  description: ExchangeDescription<Options>,
  secretKey: Uint8Array,
  peerPublicKey: Uint8Array,
  { keyName = 'secretKey', ownPublicKey, flags = 0 }: Extras,
): Bytes {
  const { withCore, variant, lengths } = description;
  return withCore((core) => {
    writeSecretKey(core, description, secretKey, keyName);
    const form = requirePublicKey(
      core,
      description,
      peerPublicKey,
      'peerPublicKey',
      'INVALID_LENGTH',
    );
    if (ownPublicKey) core.writeOwn(Slot.extra, ownPublicKey);
    const status = core.run(command(Op.exchange, variant | form | flags));
    if (blamesSecretKey(status)) requireOk(status, 'INVALID_SECRET_KEY', keyName);
    requireOk(status, 'INVALID_PUBLIC_KEY', 'peerPublicKey');
    return core.read(Slot.result, lengths.sharedSecret);
  });
}

function noFlags(options: object | undefined): number {
  requireOptions(options);
  return 0;
}

export function keyExchange<Options extends object>(
  description: ExchangeDescription<Options>,
): KeyExchange<Options> {
  const { withCore, lengths, bindsPublicKeys, flagsOf = noFlags } = description;

  function getPublicKey(secretKey: Uint8Array): Bytes {
    return withCore((core) => derivePublicKey(core, description, Op.exchangePublicKey, secretKey));
  }

  return {
    lengths: Object.freeze(lengths),
    keygen: (seed?: unknown) => randomKeyPair(description, getPublicKey, seed),
    getPublicKey,
    isValidPublicKey: (publicKey) => acceptsKey(description, Op.exchangeCheckKey, publicKey),

    getSharedSecret(secretKey, peerPublicKey, options) {
      const flags = flagsOf(options);
      const ownPublicKey = bindsPublicKeys ? getPublicKey(secretKey) : undefined;
      return exchange(description, secretKey, peerPublicKey, { ownPublicKey, flags });
    },

    getSharedSecretBatch: (secretKey, peerPublicKeys, options) =>
      runBatch(exchanges(description, secretKey, peerPublicKeys, flagsOf(options))),

    getSharedSecretBatchAsync: (secretKey, peerPublicKeys, options) =>
      runJob(options, (own?: Options) =>
        exchanges(description, secretKey, peerPublicKeys, flagsOf(own)),
      ),

    party(secretKey) {
      const { publicKey, key } = withCore((core) => ({
        publicKey: derivePublicKey(core, description, Op.exchangePublicKey, secretKey),
        key: keepSecret(core.read(Slot.secret, lengths.secretKey)),
      }));
      const ownPublicKey = bindsPublicKeys ? publicKey.slice() : undefined;
      return {
        publicKey,
        getSharedSecret(peerPublicKey, options) {
          const flags = flagsOf(options);
          return exchange(description, key.get(), peerPublicKey, { ownPublicKey, flags });
        },
        destroy: key.destroy,
      };
    },
  };
}
