// Qubic's key exchange and signatures, described for the schemes.
import { requireLength, wrongType } from '../arguments.js';
import { describeExchange, withCore } from '../curves/fourq.js';
import { Variant } from '../generated/abi.js';
import type { Framing } from '../schemes/descriptions.js';
import { describeSchnorr } from '../schemes/edwards-schnorr.js';
import { signatureScheme } from '../schemes/signatures.js';

/** The length of a key, and of a digest. */
export const BYTES = 32;
export const SIGNATURE_BYTES = 64;

export const DIGEST: Framing = { flags: 0, digests: { [BYTES]: 0 } };

const messages = {
  .../* @__PURE__ */ describeSchnorr('qubic', withCore, Variant.qubic),
  keyName: 'keys.subseed',
};
export const digests = { ...messages, frameSigning: () => DIGEST, frameVerifying: () => DIGEST };

export const schnorr = /* @__PURE__ */ signatureScheme(digests);
export const schnorrOnMessages = /* @__PURE__ */ signatureScheme(messages);

export const ecdh = {
  .../* @__PURE__ */ describeExchange(Variant.standard),
  keyName: 'keys.privateKey',
};

/** Secrets are passed as named fields, since bare bytes could be the subseed or the private key. */
export function secretOf<Name extends string>(
  keys: Record<Name, Uint8Array>,
  name: Name,
): Uint8Array {
  if (typeof keys !== 'object' || keys === null || ArrayBuffer.isView(keys)) {
    throw wrongType('keys', `an object that holds keys.${name}`, keys);
  }
  const secret = keys[name];
  requireLength(secret, `keys.${name}`, BYTES);
  return secret;
}
