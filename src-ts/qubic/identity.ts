// An identity spells each 64-bit word of a public key in 14 letters and a checksum in 4, in base 26
// with the least significant digit first. A transaction's id spells its digest so, in lower case.
import { requireLength } from '../arguments.js';
import { CurveError } from '../errors.js';
import type { Bytes } from '../types.js';
import { k12 } from './k12.js';
import { lettersOf, type Spelling } from './letters.js';
import { BYTES } from './schemes.js';

const CHECKSUM_LETTERS = 4;
const A = 0x41;

/** Half of a word's letters make a number that a double holds exactly. */
const HALF_LETTERS = 7;
const HALF = 26n ** 7n;

const IDENTITY: Spelling = {
  code: 'INVALID_IDENTITY',
  count: 60,
  range: 'A-Z',
  lookalike: "a transaction's id",
};
const ID: Spelling = { ...IDENTITY, range: 'a-z', lookalike: 'an identity' };

function spell(value: number, count: number): string {
  let letters = '';
  for (let rest = value; letters.length < count; rest = Math.floor(rest / 26)) {
    letters += String.fromCharCode(A + (rest % 26));
  }
  return letters;
}

function readHalf(letters: string, half: number): bigint {
  let value = 0;
  for (let i = HALF_LETTERS - 1; i >= 0; i--) {
    value = value * 26 + letters.charCodeAt(half * HALF_LETTERS + i) - A;
  }
  return BigInt(value);
}

function checksum(publicKey: Uint8Array): string {
  const hash = k12(publicKey, 3).reduceRight((sum, byte) => sum * 256 + byte);
  return spell(hash % 2 ** 18, CHECKSUM_LETTERS);
}

/**
 * The 60 capital letters that name a public key. Any 32 bytes are taken, since the address of a
 * contract need not be a valid key.
 */
export function getIdentity(publicKey: Uint8Array): string {
  requireLength(publicKey, 'publicKey', BYTES);
  const key = new Uint8Array(publicKey);
  const words = new DataView(key.buffer);
  let letters = '';
  for (let at = 0; at < BYTES; at += 8) {
    const word = words.getBigUint64(at, true);
    letters += spell(Number(word % HALF), HALF_LETTERS) + spell(Number(word / HALF), HALF_LETTERS);
  }
  return letters + checksum(key);
}

/** The bytes of an identity, or of what is spelt like one. Errors call it `name`. */
export function readIdentity(text: string, name: string, spelling = IDENTITY): Bytes {
  const letters = lettersOf(text, name, spelling).toUpperCase();
  const refuse = (cause: string): CurveError => new CurveError(spelling.code, `${name} ${cause}`);
  const bytes = new Uint8Array(BYTES);
  const words = new DataView(bytes.buffer);
  for (let word = 0; word < 4; word++) {
    const value = readHalf(letters, 2 * word) + readHalf(letters, 2 * word + 1) * HALF;
    if (value >> 64n) throw refuse('has a group of 14 letters that overflows 64 bits');
    words.setBigUint64(8 * word, value, true);
  }
  if (!letters.endsWith(checksum(bytes))) throw refuse('has a wrong checksum');
  return bytes;
}

/** The public key of an identity. A wrong checksum is `INVALID_IDENTITY`. */
export function parseIdentity(identity: string): Bytes {
  return readIdentity(identity, 'identity');
}

/** The 32-byte digest that a transaction's id spells. A wrong checksum is `INVALID_IDENTITY`. */
export function parseTransactionId(id: string): Bytes {
  return readIdentity(id, 'id', ID);
}
