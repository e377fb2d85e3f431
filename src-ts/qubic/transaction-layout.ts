// A transaction's bytes, as in Qubic core: a head, an input and a signature. Integers are
// little-endian.
import { byteLength, view, wrongType } from '../arguments.js';
import { CurveError } from '../errors.js';
import type { Bytes } from '../types.js';
import { getIdentity, readIdentity } from './identity.js';
import { BYTES, SIGNATURE_BYTES } from './schemes.js';

export interface TransactionFields {
  /** An identity. */
  destination: string;
  /** From 0 to 10^15. */
  amount: bigint;
  /** The tick in which it is to run. */
  tick: number;
  /** 0, the default, is a plain transfer. */
  inputType?: number | undefined;
  /** Up to 1024 bytes. */
  input?: Uint8Array | undefined;
  /** If it is given, it must be the identity of the keys that sign. */
  source?: string | undefined;
}

export interface Transaction extends TransactionFields {
  source: string;
  inputType: number;
  input: Bytes;
  signature: Bytes;
}

/** Where each field starts. The source comes first. */
const AT = { destination: 32, amount: 64, tick: 72, inputType: 76, inputSize: 78, input: 80 };

/** Qubic core refuses more. */
const MOST_AMOUNT = 10n ** 15n;
const MOST_INPUT = 1024;

const LEAST_BYTES = AT.input + SIGNATURE_BYTES;

export function badTransaction(message: string): CurveError {
  return new CurveError('INVALID_TRANSACTION', message);
}

/** A DataView would wrap a value that is out of range, and another transaction would be signed. */
function inRange<T extends number | bigint>(value: T, field: string, most: T): T {
  const name = `transaction.${field}`;
  if (typeof value !== typeof most) throw wrongType(name, `a ${typeof most}`, value);
  if (Number.isInteger(Number(value)) && value >= 0 && value <= most) return value;
  throw badTransaction(`${name} must be a whole number from 0 to ${most}`);
}

/** The bytes, with zeros for the source and the signature; and the source, if one is named. */
export function layOut(transaction: TransactionFields): { bytes: Bytes; named: Bytes | undefined } {
  if (typeof transaction !== 'object' || transaction === null || ArrayBuffer.isView(transaction)) {
    throw wrongType('transaction', 'an object of fields', transaction);
  }
  const { source, destination, amount, tick, inputType = 0, input, ...others } = transaction;
  // With a misspelt `input`, a call of a contract would become a gift to it. A parsed transaction
  // may be signed anew, so an old signature is let through.
  const unknown = Object.keys(others).find((field) => field !== 'signature');
  if (unknown) throw badTransaction(`transaction.${unknown} is not a field of a transaction`);
  const size = input === undefined ? 0 : byteLength(input, 'transaction.input');
  if (size > MOST_INPUT) {
    throw badTransaction(`transaction.input must have at most ${MOST_INPUT} bytes, got ${size}`);
  }

  const bytes = new Uint8Array(LEAST_BYTES + size);
  const fields = new DataView(bytes.buffer);
  bytes.set(readIdentity(destination, 'transaction.destination'), AT.destination);
  fields.setBigUint64(AT.amount, inRange(amount, 'amount', MOST_AMOUNT), true);
  fields.setUint32(AT.tick, inRange(tick, 'tick', 2 ** 32 - 1), true);
  fields.setUint16(AT.inputType, inRange(inputType, 'inputType', 2 ** 16 - 1), true);
  fields.setUint16(AT.inputSize, size, true);
  if (input) bytes.set(view(input, 0, size), AT.input);
  const named = source === undefined ? undefined : readIdentity(source, 'transaction.source');
  return { bytes, named };
}

/** A private copy of one transaction at a time, so that its bytes cannot change between two uses. */
export class Copy {
  readonly bytes = new Uint8Array(LEAST_BYTES + MOST_INPUT);
  readonly source = this.bytes.subarray(0, BYTES);
  readonly #fields = new DataView(this.bytes.buffer);
  /** Where the signature starts. */
  signedLength = 0;

  /** Takes `length` bytes, or says why Qubic core would refuse them whatever their signature. */
  take(bytes: Uint8Array, length: number): string | undefined {
    if (length < LEAST_BYTES || length > this.bytes.length) {
      return `must be ${LEAST_BYTES} to ${this.bytes.length} bytes long, got ${length}`;
    }
    this.bytes.set(view(bytes, 0, length));
    this.signedLength = length - SIGNATURE_BYTES;
    const size = this.#fields.getUint16(AT.inputSize, true);
    if (length !== LEAST_BYTES + size) {
      return `has an inputSize of ${size}, but ${length - LEAST_BYTES} bytes of input`;
    }
    const isTooMuch = this.#fields.getBigUint64(AT.amount, true) > MOST_AMOUNT;
    return isTooMuch ? `has an amount that is not from 0 to ${MOST_AMOUNT}` : undefined;
  }

  get signature(): Uint8Array {
    return this.bytes.subarray(this.signedLength, this.signedLength + SIGNATURE_BYTES);
  }

  parse(): Transaction {
    return {
      source: getIdentity(this.source),
      destination: getIdentity(this.bytes.subarray(AT.destination, AT.amount)),
      amount: this.#fields.getBigUint64(AT.amount, true),
      tick: this.#fields.getUint32(AT.tick, true),
      inputType: this.#fields.getUint16(AT.inputType, true),
      input: this.bytes.slice(AT.input, this.signedLength),
      signature: new Uint8Array(this.signature),
    };
  }
}
