// A transaction's signature is that of the digest of all before it. Its id is the digest of the whole.
import { arrayLength, byteLength, itemLength } from '../arguments.js';
import { type Core, command, readItem, requireDone } from '../backend/core.js';
import { NOTHING } from '../backend/slots.js';
import { withCore } from '../curves/fourq.js';
import { Op, Slot, Variant } from '../generated/abi.js';
import { type Batch, listOf, Only, type Packer } from '../schemes/batches/batch.js';
import { runBareJob } from '../schemes/batches/job.js';
import { runBatch } from '../schemes/batches/run.js';
import { isValid, verifying } from '../schemes/batches/verifications.js';
import { expandKey } from '../schemes/keys.js';
import type { Bytes, JobOptions } from '../types.js';
import { getIdentity } from './identity.js';
import { hashInto, k12 } from './k12.js';
import { BYTES, DIGEST, digests, SIGNATURE_BYTES, schnorr, secretOf } from './schemes.js';
import {
  badTransaction,
  Copy,
  layOut,
  type Transaction,
  type TransactionFields,
} from './transaction-layout.js';

/** No code of the caller's runs between filling these and using them, so all calls share them. */
const copy = /* @__PURE__ */ new Copy();
const digest = /* @__PURE__ */ new Uint8Array(BYTES);

const digestOfCopy = (core: Core): Bytes => hashInto(core, digest, copy.bytes, copy.signedLength);

/**
 * The bytes to broadcast. A field out of range is `INVALID_TRANSACTION`.
 * @example
 * const keys = deriveKeys(generateSeed());
 * const bytes = signTransaction({ destination: keys.identity, amount: 1n, tick: 20_000_000 }, keys);
 */
export function signTransaction(
  transaction: TransactionFields,
  keys: { subseed: Uint8Array },
): Bytes {
  const { bytes, named } = layOut(transaction);
  const subseed = secretOf(keys, 'subseed');
  const signedLength = bytes.length - SIGNATURE_BYTES;
  return withCore((core) => {
    // This leaves the expanded key in the core, where hashing does not disturb it.
    const source = expandKey(core, digests, subseed);
    if (named?.some((byte, i) => byte !== source[i])) {
      throw badTransaction('transaction.source is not the identity of keys');
    }
    bytes.set(source);
    hashInto(core, digest, bytes, signedLength);
    requireDone(core.stream(command(Op.signInOnePass, Variant.qubic), digest, BYTES));
    return core.copyOut(Slot.result, SIGNATURE_BYTES, bytes, signedLength);
  });
}

function requireTransaction(bytes: Uint8Array): void {
  const fault = copy.take(bytes, byteLength(bytes, 'bytes'));
  if (fault) throw badTransaction(`bytes is no transaction: it ${fault}`);
}

/** The fields of a transaction. It does not check the signature: `verifyTransaction` does. */
export function parseTransaction(bytes: Uint8Array): Transaction {
  requireTransaction(bytes);
  return copy.parse();
}

/** The 60 lower-case letters by which explorers know a signed transaction. */
export function getTransactionId(bytes: Uint8Array): string {
  requireTransaction(bytes);
  const whole = copy.bytes.subarray(0, copy.signedLength + SIGNATURE_BYTES);
  return getIdentity(k12(whole, BYTES)).toLowerCase();
}

/** Whether this is one whole transaction, within Qubic core's limits, that its source has signed. */
export function verifyTransaction(bytes: Uint8Array): boolean {
  if (copy.take(bytes, byteLength(bytes, 'bytes'))) return false;
  return schnorr.verify(copy.signature, withCore(digestOfCopy), copy.source);
}

const verification = /* @__PURE__ */ verifying(digests, DIGEST, 'digest');

function add(to: Packer, core: Core, bytes: Uint8Array, length: number): void {
  if (copy.take(bytes, length)) verification.add(to, NOTHING, NOTHING, NOTHING);
  else verification.add(to, copy.signature, digestOfCopy(core), copy.source);
}

/** `verifyTransaction`, run together with the other calls that are waiting. */
export function verifyTransactionAsync(bytes: Uint8Array, options?: JobOptions): Promise<boolean> {
  return runBareJob(options, () => ({
    kind: verification.kind,
    total: 1,
    pack: (to, core) => add(to, core, bytes, byteLength(bytes, 'bytes')),
    results: new Only(isValid),
  }));
}

function verifications(transactions: readonly Uint8Array[]): Batch<boolean[]> {
  const { kind } = verification;
  const total = arrayLength(transactions, 'transactions');
  function pack(to: Packer, core: Core): void {
    for (let index = 0; index < total; index++) {
      const bytes = readItem(transactions, index) as Uint8Array;
      add(to, core, bytes, itemLength(bytes, 'transactions', index));
    }
  }
  return { kind, total, pack, results: listOf(kind, total, isValid) };
}

/** What `verifyTransaction` gives for each. */
export function verifyTransactionBatch(transactions: readonly Uint8Array[]): boolean[] {
  return runBatch(verifications(transactions));
}

/** `verifyTransactionBatch` on all cores, with the event loop left free. */
export function verifyTransactionBatchAsync(
  transactions: readonly Uint8Array[],
  options?: JobOptions,
): Promise<boolean[]> {
  return runBareJob(options, () => verifications(transactions));
}
