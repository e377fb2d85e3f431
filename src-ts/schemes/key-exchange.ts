import { requireLength, requireOptions } from '../arguments.js';
import { Op, Slot, Status } from '../backend/abi.js';
import { command } from '../backend/core.js';
import type { WithCore } from '../backend/select.js';
import type { Bytes, KeyExchange, NoOptions } from '../types.js';
import { acceptsPoint, keepSecret, randomKeyPair, requireOk } from './common.js';

export interface ExchangeDescription {
  withCore: WithCore;
  variant: number;
  lengths: KeyExchange['lengths'];
}

/** `keyName` is what errors call the secret key. */
export function exchange(
  { withCore, variant, lengths }: ExchangeDescription,
  secretKey: Uint8Array,
  keyName: string,
  peerPublicKey: Uint8Array,
): Bytes {
  requireLength(secretKey, keyName, lengths.secretKey);
  requireLength(peerPublicKey, 'peerPublicKey', lengths.publicKey);
  return withCore((core) => {
    core.write(Slot.secret, secretKey, lengths.secretKey);
    core.write(Slot.point, peerPublicKey, lengths.publicKey);
    const status = core.run(command(Op.exchange, variant));
    if (status === Status.zeroScalar) requireOk(status, 'INVALID_SECRET_KEY', keyName);
    requireOk(status, 'INVALID_PUBLIC_KEY', 'peerPublicKey');
    return core.read(Slot.result, lengths.sharedSecret);
  });
}

export function keyExchange(description: ExchangeDescription): KeyExchange {
  const { withCore, variant, lengths } = description;

  function getPublicKey(secretKey: Uint8Array): Bytes {
    requireLength(secretKey, 'secretKey', lengths.secretKey);
    return withCore((core) => {
      core.write(Slot.secret, secretKey, lengths.secretKey);
      const status = core.run(command(Op.exchangePublicKey, variant));
      requireOk(status, 'INVALID_SECRET_KEY', 'secretKey');
      return core.read(Slot.result, lengths.publicKey);
    });
  }

  return {
    lengths: Object.freeze(lengths),
    keygen: () => randomKeyPair(lengths.secretKey, getPublicKey),
    getPublicKey,

    getSharedSecret(secretKey, peerPublicKey, options) {
      requireOptions(options);
      return exchange(description, secretKey, 'secretKey', peerPublicKey);
    },

    isValidPublicKey(publicKey) {
      const check = command(Op.exchangeCheckKey, variant);
      return acceptsPoint(withCore, check, lengths.publicKey, publicKey, 'publicKey');
    },

    party(secretKey) {
      requireLength(secretKey, 'secretKey', lengths.secretKey);
      const key = keepSecret(new Uint8Array(secretKey));
      return {
        publicKey: getPublicKey(key.get()),
        getSharedSecret(peerPublicKey: Uint8Array, options?: NoOptions) {
          requireOptions(options);
          return exchange(description, key.get(), 'secretKey', peerPublicKey);
        },
        destroy: key.destroy,
      };
    },
  };
}
