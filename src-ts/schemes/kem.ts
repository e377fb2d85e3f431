// A key exchange as a KEM: the cipher text is the public key of a pair that is used once.
import { temporary } from '../backend/core.js';
import type { Kem, KeyExchange } from '../types.js';
import type { ExchangeDescription } from './descriptions.js';
import { exchangeOn } from './key-exchange.js';
import { makeSecretKey } from './key-makers.js';
import { expandKey, given, loadKey } from './keys.js';

/** `kx` is the description's scheme, whose secret must be uniform and bound to both keys. */
export function kemOf(kx: KeyExchange, description: ExchangeDescription): Kem {
  const { secretKey, publicKey, sharedSecret, seed } = kx.lengths;
  return {
    // @noble/post-quantum calls the seed of an encapsulation `msg`, and the secret's length too.
    lengths: Object.freeze({
      secretKey,
      publicKey,
      sharedSecret,
      seed,
      cipherText: publicKey,
      msg: seed,
    }),
    keygen: kx.keygen,
    getPublicKey: kx.getPublicKey,

    encapsulate: (publicKey, seed) =>
      description.withCore((core) => {
        const once = makeSecretKey(core, description, seed, temporary(secretKey));
        const cipherText = expandKey(core, description, once);
        return {
          cipherText,
          sharedSecret: exchangeOn(core, description, true, publicKey, 'publicKey'),
        };
      }),

    decapsulate: (cipherText, secretKey) =>
      description.withCore((core) => {
        loadKey(core, description, given(secretKey));
        return exchangeOn(core, description, true, cipherText, 'cipherText');
      }),
  };
}
