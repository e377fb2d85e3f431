/**
 * NIST B-409 (sect409r1): ECDH and ECDSA as OpenSSL has them. The curve is deprecated and gives 192
 * bits of security. Use it to talk to systems that already do. Use each key with one scheme only.
 */
import wasm from '#wasm/b409';
import { defineModule } from './backend/select.js';
import { describeGroup, type Ecdh, type Ecdsa, nistCurve } from './curves/nist.js';
import type { KeyFiles } from './keys/key-files.js';
import { B409 } from './keys/parameters.js';
import { primeGroup } from './schemes/group.js';
import type { Group } from './types.js';

export type { Ecdh, EcdhOptions, Ecdsa, EcdsaOptions } from './curves/nist.js';
export type { KeyFiles };

const withCore = /* @__PURE__ */ defineModule({ name: 'b409', wasm });
const curve = /* @__PURE__ */ nistCurve(withCore, B409, 'sha384');

/**
 * Key exchange. The shared secret is the raw x: put it through a KDF with both public keys.
 * @example
 * const secret = ecdh.getSharedSecret(ecdh.keygen().secretKey, ecdh.keygen().publicKey);
 */
export const ecdh: Ecdh = curve.ecdh;

/**
 * Deterministic ECDSA (RFC 6979), by default with SHA-384.
 * @example
 * const { secretKey, publicKey } = ecdsa.keygen();
 * const message = new TextEncoder().encode('hello');
 * const signature = ecdsa.sign(message, secretKey, { format: 'der' });
 * ecdsa.verify(signature, message, publicKey); // true
 */
export const ecdsa: Ecdsa = curve.ecdsa;

/** The group of prime order n. Scalars are big-endian, points compressed, and the cofactor is 2. */
export const group: Group = /* @__PURE__ */ primeGroup(
  /* @__PURE__ */ describeGroup(withCore, B409),
);

/** Key files: PKCS#8, SEC1 and SPKI, as PEM or DER. */
export const keys: KeyFiles = curve.keys;
