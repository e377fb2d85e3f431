import { requireLength, requireOptions } from '../arguments.js';
import { Op, Slot, Status } from '../backend/abi.js';
import { command } from '../backend/core.js';
import type { Bytes, KeyExchange, NoOptions } from '../types.js';
import {
  acceptsPoint,
  type KeyDescription,
  keepSecret,
  randomKeyPair,
  requireOk,
} from './common.js';

export interface ExchangeDescription extends KeyDescription {
  lengths: KeyExchange['lengths'];
  /** Whether the shared secret depends on one's own public key. */
  bindsPublicKeys?: boolean;
}

/** `keyName` is what errors call the secret key. */
export function exchange(
  { withCore, variant, lengths }: ExchangeDescription,
  secretKey: Uint8Array,
  keyName: string,
  peerPublicKey: Uint8Array,
  ownPublicKey?: Uint8Array,
): Bytes {
  requireLength(secretKey, keyName, lengths.secretKey);
  requireLength(peerPublicKey, 'peerPublicKey', lengths.publicKey);
  return withCore((core) => {
    core.write(Slot.secret, secretKey, lengths.secretKey);
    core.write(Slot.point, peerPublicKey, lengths.publicKey);
    if (ownPublicKey) core.write(Slot.extra, ownPublicKey, lengths.publicKey);
    const status = core.run(command(Op.exchange, variant));
    if (status === Status.zeroScalar) requireOk(status, 'INVALID_SECRET_KEY', keyName);
    requireOk(status, 'INVALID_PUBLIC_KEY', 'peerPublicKey');
    return core.read(Slot.result, lengths.sharedSecret);
  });
}

export function keyExchange(description: ExchangeDescription): KeyExchange {
  const { withCore, variant, lengths, bindsPublicKeys } = description;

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
    keygen: () => randomKeyPair(description, getPublicKey),
    getPublicKey,

    getSharedSecret(secretKey, peerPublicKey, options) {
      requireOptions(options);
      const own = bindsPublicKeys ? getPublicKey(secretKey) : undefined;
      return exchange(description, secretKey, 'secretKey', peerPublicKey, own);
    },

    isValidPublicKey(publicKey) {
      const check = command(Op.exchangeCheckKey, variant);
      return acceptsPoint(withCore, check, lengths.publicKey, publicKey, 'publicKey');
    },

    party(secretKey) {
      requireLength(secretKey, 'secretKey', lengths.secretKey);
      const key = keepSecret(new Uint8Array(secretKey));
      const publicKey = getPublicKey(key.get());
      const own = bindsPublicKeys ? publicKey.slice() : undefined;
      return {
        publicKey,
        getSharedSecret(peerPublicKey: Uint8Array, options?: NoOptions) {
          requireOptions(options);
          return exchange(description, key.get(), 'secretKey', peerPublicKey, own);
        },
        destroy: key.destroy,
      };
    },
  };
}
