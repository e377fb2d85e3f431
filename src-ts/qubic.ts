/** A Qubic wallet's cryptography: FourQ with KangarooTwelve, as in Qubic core. */

import { byteLength, requireLength } from './arguments.js';
import { getIdentity } from './qubic/identity.js';
import { BYTES, DIGEST, digests, ecdh, schnorr, secretOf } from './qubic/schemes.js';
import { secretsOf } from './qubic/seed.js';
import { runBareJob } from './schemes/batches/job.js';
import { runBatch } from './schemes/batches/run.js';
import { oneVerification, verifications } from './schemes/batches/verifications.js';
import { exchange } from './schemes/key-exchange.js';
import { given } from './schemes/keys.js';
import type { Bytes, JobOptions } from './types.js';

export { getIdentity, parseIdentity, parseTransactionId } from './qubic/identity.js';
export { type K12Options, k12 } from './qubic/k12.js';
export { encodeSignature, parseSignature, signMessage, verifyMessage } from './qubic/messages.js';
export { generateSeed } from './qubic/seed.js';
export type { Transaction, TransactionFields } from './qubic/transaction-layout.js';
export {
  getTransactionId,
  parseTransaction,
  signTransaction,
  verifyTransaction,
  verifyTransactionAsync,
  verifyTransactionBatch,
  verifyTransactionBatchAsync,
} from './qubic/transactions.js';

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

/**
 * The keys of a seed of 55 letters a-z.
 * @example
 * const keys = deriveKeys(generateSeed());
 * const message = new TextEncoder().encode('I own this address.');
 * verifyMessage(signMessage(message, keys), message, parseIdentity(keys.identity)); // true
 */
export function deriveKeys(seed: string): QubicKeys {
  const { subseed, privateKey } = secretsOf(seed);
  const publicKey = schnorr.getPublicKey(subseed);
  return { subseed, privateKey, publicKey, identity: getIdentity(publicKey) };
}

/** Signs a 32-byte digest, which may be a transaction's: never sign one that you did not compute. */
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
    oneVerification(digests, signature, digest, publicKey, 'digest', DIGEST),
  );
}

/** What `verify` gives for each item. */
export function verifyBatch(items: readonly SignedDigest[]): boolean[] {
  return runBatch(verifications(digests, items, 'digest', DIGEST));
}

/** `verifyBatch` on all cores, with the event loop left free. */
export function verifyBatchAsync(
  items: readonly SignedDigest[],
  options?: JobOptions,
): Promise<boolean[]> {
  return runBareJob(options, () => verifications(digests, items, 'digest', DIGEST));
}

/** Qubic core's shared key. It is raw: put it through a KDF with both public keys. */
export function getSharedSecret(
  keys: { privateKey: Uint8Array },
  peerPublicKey: Uint8Array,
): Bytes {
  return exchange(ecdh, given(secretOf(keys, 'privateKey')), peerPublicKey);
}
