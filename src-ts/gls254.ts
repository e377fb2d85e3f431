/**
 * GLS254, byte for byte as in crrl: key exchange, 48-byte signatures and a prime-order group, at
 * about 126 bits of security. It is no standard. It is the fastest curve here on the addon, and
 * slow in wasm, where FourQ is the better choice. Use each key with one scheme only.
 */
import { byteLength } from './arguments.js';
import { requireDone } from './backend/core.js';
import {
  exchangeDescription,
  frameMessage,
  groupDescription,
  type MessageOptions,
  type SignOptions,
  signatureDescription,
  withCore,
} from './curves/gls254.js';
import { Op, Slot } from './generated/abi.js';
import { hashableGroup } from './schemes/group.js';
import { kemOf } from './schemes/kem.js';
import { keyExchange } from './schemes/key-exchange.js';
import { oprfOf, poprfOf, voprfOf } from './schemes/oprf/modes.js';
import type { Oprf, Poprf, Voprf } from './schemes/oprf/types.js';
import { signatureScheme } from './schemes/signatures.js';
import type { Bytes, HashableGroup, Kem, KeyExchange, SignatureScheme } from './types.js';

export type { HashName, MessageOptions, SignOptions } from './curves/gls254.js';

/**
 * Key exchange. The shared secret is already a hash of both public keys and the shared point.
 * `party` spares computing one's own public key for that at every call.
 * @example
 * const alice = ecdh.party(ecdh.keygen().secretKey);
 * const secret = alice.getSharedSecret(ecdh.keygen().publicKey);
 */
export const ecdh: KeyExchange = /* @__PURE__ */ keyExchange(exchangeDescription);

/** `ecdh`, under the name that FourQ's safe exchange has. */
export const kx: KeyExchange = ecdh;

/** `kx` as a KEM, for a sender that has no key of its own. */
export const kem: Kem = /* @__PURE__ */ kemOf(kx, exchangeDescription);

/**
 * Schnorr signatures of 48 bytes, deterministic unless a `seed` is given.
 * @example
 * const { secretKey, publicKey } = schnorr.keygen();
 * const message = new TextEncoder().encode('hello');
 * schnorr.verify(schnorr.sign(message, secretKey), message, publicKey); // true
 */
export const schnorr: SignatureScheme<SignOptions, MessageOptions> =
  /* @__PURE__ */ signatureScheme(signatureDescription);

/** The group of prime order r. Scalars are little-endian, and there is no cofactor. */
export const group: HashableGroup = /* @__PURE__ */ hashableGroup(groupDescription);

const SUITE = 'GLS254-SHA512';

/**
 * RFC 9497's oblivious PRF. The suite GLS254-SHA512 is this package's own, and no standard.
 * @example
 * const { secretKey } = oprf.generateKeyPair();
 * const input = new TextEncoder().encode('hello');
 * const { blind, blinded } = oprf.blind(input);
 * const output = oprf.finalize(input, blind, oprf.blindEvaluate(secretKey, blinded));
 */
export const oprf: Oprf = /* @__PURE__ */ oprfOf(groupDescription, SUITE);

/** Like `oprf`, with a proof that the server used its published key. */
export const voprf: Voprf = /* @__PURE__ */ voprfOf(groupDescription, SUITE);

/** Like `voprf`, under an `info` of up to 65,535 bytes that both sides know. */
export const poprf: (info: Uint8Array) => Poprf = /* @__PURE__ */ poprfOf(groupDescription, SUITE);

/** crrl's hash to the group. It has no domain separation; `group.hashToGroup` has. */
export function hashToCurve(message: Uint8Array, options?: MessageOptions): Bytes {
  const { prefix } = frameMessage(options);
  const length = byteLength(message, 'message');
  return withCore((core) => {
    requireDone(core.stream(Op.hashToCurve, message, length, prefix));
    return core.read(Slot.result, 32);
  });
}
