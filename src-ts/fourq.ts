/**
 * FourQ: key exchange, SchnorrQ signatures and the prime-order group, at about 122 bits of
 * security. It is no standard. Use each key with one scheme only.
 */
import { requireLength } from './arguments.js';
import { requireDone } from './backend/core.js';
import { describeExchange, describeKx, groupDescription, withCore } from './curves/fourq.js';
import { Op, Slot, Variant } from './generated/abi.js';
import { describeSchnorr } from './schemes/edwards-schnorr.js';
import { hashableGroup } from './schemes/group.js';
import { kemOf } from './schemes/kem.js';
import { keyExchange } from './schemes/key-exchange.js';
import { oprfOf, poprfOf, voprfOf } from './schemes/oprf/modes.js';
import type { Oprf, Poprf, Voprf } from './schemes/oprf/types.js';
import { signatureScheme } from './schemes/signatures.js';
import type { Bytes, HashableGroup, Kem, KeyExchange, SignatureScheme } from './types.js';

/**
 * Key exchange. The shared secret is 32 uniform bytes that depend on both public keys, and is ready
 * to be a key. `party` spares computing one's own public key at every call.
 * @example
 * const alice = kx.keygen();
 * const bob = kx.keygen();
 * const key = kx.getSharedSecret(alice.secretKey, bob.publicKey);
 */
export const kx: KeyExchange = /* @__PURE__ */ keyExchange(/* @__PURE__ */ describeKx());

/**
 * `kx` as a KEM, for a sender that has no key of its own.
 * @example
 * const { secretKey, publicKey } = kem.keygen();
 * const { cipherText, sharedSecret } = kem.encapsulate(publicKey);
 * const same = kem.decapsulate(cipherText, secretKey);
 */
export const kem: Kem = /* @__PURE__ */ kemOf(kx, /* @__PURE__ */ describeKx());

/**
 * Key exchange as in FourQlib, with the keys of `kx`. The shared secret is raw: put it through a KDF
 * with both public keys, or use `kx`.
 */
export const ecdh: KeyExchange = /* @__PURE__ */ keyExchange(
  /* @__PURE__ */ describeExchange(Variant.standard),
);

/** Like `ecdh`, with FourQlib's 64-byte public keys, which spare a square root. */
export const ecdhUncompressed: KeyExchange = /* @__PURE__ */ keyExchange(
  /* @__PURE__ */ describeExchange(Variant.uncompressed, 64),
);

/** Like `ecdh`, but the shared secret keeps its sign bit, as in CIRCL's curve4q. */
export const ecdhCircl: KeyExchange = /* @__PURE__ */ keyExchange(
  /* @__PURE__ */ describeExchange(Variant.circl),
);

/**
 * FourQlib's deterministic SchnorrQ with SHA-512. Verification also refuses S >= N and keys of
 * small order.
 * @example
 * const { secretKey, publicKey } = schnorr.keygen();
 * const message = new TextEncoder().encode('hello');
 * const signature = schnorr.sign(message, secretKey);
 * schnorr.verify(signature, message, publicKey); // true
 */
export const schnorr: SignatureScheme = /* @__PURE__ */ signatureScheme(
  /* @__PURE__ */ describeSchnorr('fourq', withCore, Variant.standard),
);

/**
 * The group of prime order N. Scalars are little-endian, and the cofactor is 392.
 * @example
 * const text = new TextEncoder();
 * const point = group.hashToGroup(text.encode('item'), text.encode('my-app v1'));
 * const blinded = group.multiply(group.randomScalar(), point);
 */
export const group: HashableGroup = /* @__PURE__ */ hashableGroup(groupDescription);

const SUITE = 'FourQ-SHA512';

/**
 * RFC 9497's oblivious PRF. The suite FourQ-SHA512 is this package's own, and no standard.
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

/**
 * FourQlib's HashToCurve: maps an element of F_p^2, as two little-endian 16-byte integers modulo p,
 * into the group. It hashes nothing and its output is not uniform; `group.hashToGroup` does both.
 */
export function mapToCurve(element: Uint8Array): Bytes {
  requireLength(element, 'element', 32);
  return withCore((core) => {
    core.write(Slot.point, element, 32);
    requireDone(core.run(Op.mapToCurve));
    return core.read(Slot.result, 32);
  });
}
