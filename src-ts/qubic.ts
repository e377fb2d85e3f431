/** Qubic's keys, identities and signatures: FourQ with KangarooTwelve, as in Qubic core. */

import { byteLength, requireLength, wrongType } from './arguments.js';
import { describeExchange, withCore } from './curves/fourq.js';
import { Variant } from './generated/abi.js';
import { getIdentity } from './qubic/identity.js';
import { secretsOf } from './qubic/seed.js';
import { runBareJob } from './schemes/batches/job.js';
import { runBatch } from './schemes/batches/run.js';
import { oneVerification, verifications } from './schemes/batches/verifications.js';
import type { Framing } from './schemes/descriptions.js';
import { describeSchnorr } from './schemes/edwards-schnorr.js';
import { exchange } from './schemes/key-exchange.js';
import { given } from './schemes/keys.js';
import { signatureScheme } from './schemes/signatures.js';
import type { Bytes, JobOptions } from './types.js';

export { getIdentity, parseIdentity } from './qubic/identity.js';
export { k12 } from './qubic/k12.js';

export interface QubicKeys {
  /** The secret that signs. Some libraries call this the private key. */
  subseed: Bytes;
  /** The secret scalar, for key exchange. */
  privateKey: Bytes;
  publicKey: Bytes;
  identity: string;
}

export interface SignedDigest {
  signature: Uint8Array;
  digest: Uint8Array;
  publicKey: Uint8Array;
}

const BYTES = 32;

const DIGEST: Framing = { flags: 0, digestLength: BYTES };

const signatures = {
  .../* @__PURE__ */ describeSchnorr(withCore, Variant.qubic),
  keyName: 'keys.subseed',
  frameSigning: () => DIGEST,
  frameVerifying: () => DIGEST,
};
const schnorr = /* @__PURE__ */ signatureScheme(signatures);
const ecdh = { .../* @__PURE__ */ describeExchange(Variant.standard), keyName: 'keys.privateKey' };

/** Secrets are passed as named fields, since bare bytes could be the subseed or the private key. */
function secretOf<Name extends string>(keys: Record<Name, Uint8Array>, name: Name): Uint8Array {
  if (typeof keys !== 'object' || keys === null || ArrayBuffer.isView(keys)) {
    throw wrongType('keys', `an object that holds keys.${name}`, keys);
  }
  const secret = keys[name];
  requireLength(secret, `keys.${name}`, BYTES);
  return secret;
}

/**
 * The keys of a seed of 55 letters a-z.
 * @example
 * const keys = deriveKeys('a'.repeat(55));
 * const digest = k12(new TextEncoder().encode('the bytes of a transaction'), 32);
 * verify(sign(digest, keys), digest, parseIdentity(keys.identity)); // true
 */
export function deriveKeys(seed: string): QubicKeys {
  const { subseed, privateKey } = secretsOf(seed);
  const publicKey = schnorr.getPublicKey(subseed);
  return { subseed, privateKey, publicKey, identity: getIdentity(publicKey) };
}

/** Signs a 32-byte digest: for a transaction, `k12` of all bytes before the signature. */
export function sign(digest: Uint8Array, keys: { subseed: Uint8Array }): Bytes {
  const subseed = secretOf(keys, 'subseed');
  requireLength(digest, 'digest', BYTES);
  return schnorr.sign(digest, subseed);
}

/** The verdict of Qubic core. False for any bad bytes, wrong lengths included. */
export function verify(signature: Uint8Array, digest: Uint8Array, publicKey: Uint8Array): boolean {
  byteLength(signature, 'signature');
  byteLength(digest, 'digest');
  return schnorr.verify(signature, digest, publicKey);
}

/** `verify`, run together with the other calls that are waiting. */
export function verifyAsync(
  signature: Uint8Array,
  digest: Uint8Array,
  publicKey: Uint8Array,
  options?: JobOptions,
): Promise<boolean> {
  return runBareJob(options, () =>
    oneVerification(signatures, signature, digest, publicKey, 'digest', DIGEST),
  );
}

/** What `verify` gives for each item. */
export function verifyBatch(items: readonly SignedDigest[]): boolean[] {
  return runBatch(verifications(signatures, items, 'digest', DIGEST));
}

/** `verifyBatch` on all cores, with the event loop left free. */
export function verifyBatchAsync(
  items: readonly SignedDigest[],
  options?: JobOptions,
): Promise<boolean[]> {
  return runBareJob(options, () => verifications(signatures, items, 'digest', DIGEST));
}

/** Qubic core's shared key. It is raw: put it through a KDF with both public keys. */
export function getSharedSecret(
  keys: { privateKey: Uint8Array },
  peerPublicKey: Uint8Array,
): Bytes {
  return exchange(ecdh, given(secretOf(keys, 'privateKey')), peerPublicKey);
}
