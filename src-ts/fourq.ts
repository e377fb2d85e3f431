/**
 * FourQ: key exchange, SchnorrQ signatures and the prime-order group, at about 122 bits of
 * security. It is no standard. Use each key with one scheme only.
 */
import { requireLength } from './arguments.js';
import { requireDone } from './backend/core.js';
import { describeExchange, groupDescription, withCore } from './curves/fourq.js';
import { Op, Slot, Variant } from './generated/abi.js';
import { describeSchnorr } from './schemes/edwards-schnorr.js';
import { hashableGroup } from './schemes/group.js';
import { keyExchange } from './schemes/key-exchange.js';
import { signatureScheme } from './schemes/signatures.js';
import type { Bytes, HashableGroup, KeyExchange, SignatureScheme } from './types.js';

/**
 * Key exchange with 32-byte public keys, as in FourQlib. The shared secret is raw: put it through a
 * KDF with both public keys.
 * @example
 * const alice = ecdh.keygen();
 * const bob = ecdh.keygen();
 * const secret = ecdh.getSharedSecret(alice.secretKey, bob.publicKey);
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
  /* @__PURE__ */ describeSchnorr(withCore, Variant.standard),
);

/**
 * The group of prime order N. Scalars are little-endian, and the cofactor is 392.
 * @example
 * const text = new TextEncoder();
 * const point = group.hashToGroup(text.encode('item'), text.encode('my-app v1'));
 * const blinded = group.multiply(group.randomScalar(), point);
 */
export const group: HashableGroup = /* @__PURE__ */ hashableGroup(groupDescription);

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
