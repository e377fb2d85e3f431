// Messages as Qubic's wallets sign them: the raw bytes, with no digest and no prefix.
import { byteLength, requireLength, view } from '../arguments.js';
import { CurveError } from '../errors.js';
import type { Bytes } from '../types.js';
import { k12 } from './k12.js';
import { lettersOf, type Spelling } from './letters.js';
import { BYTES, SIGNATURE_BYTES, schnorrOnMessages, secretOf } from './schemes.js';

/** The signature and one byte of its hash, with a letter for each four bits, the high ones first. */
const SIGNATURE: Spelling = { code: 'INVALID_SIGNATURE', count: 130, range: 'A-P' };
const A = 0x41;

/** Signs as a wallet does. It refuses exactly 32 bytes, which could be a transaction's digest. */
export function signMessage(message: Uint8Array, keys: { subseed: Uint8Array }): Bytes {
  const subseed = secretOf(keys, 'subseed');
  const length = byteLength(message, 'message');
  if (length === BYTES) {
    const reason = "it could be a transaction's digest, and the signature would then spend funds";
    throw new CurveError('INVALID_LENGTH', `message must not be ${BYTES} bytes long: ${reason}`);
  }
  // A view has a fixed length, where a shared array could still grow to 32 bytes.
  return schnorrOnMessages.sign(view(message, 0, length), subseed);
}

/** Whether a wallet signed these bytes. False for any bad bytes, wrong lengths included. */
export function verifyMessage(
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
): boolean {
  return schnorrOnMessages.verify(signature, message, publicKey);
}

/** The 130 letters in which wallets show a signature. */
export function encodeSignature(signature: Uint8Array): string {
  const bytes = new Uint8Array(
    view(signature, 0, requireLength(signature, 'signature', SIGNATURE_BYTES)),
  );
  const digits = [...bytes, ...k12(bytes, 1)].flatMap((byte) => [byte >> 4, byte & 15]);
  return String.fromCharCode(...digits.map((digit) => A + digit));
}

/** The signature that a wallet's 130 letters spell. A wrong checksum is `INVALID_SIGNATURE`. */
export function parseSignature(text: string): Bytes {
  const letters = lettersOf(text, 'text', SIGNATURE);
  const digit = (index: number): number => letters.charCodeAt(index) - A;
  const signature = new Uint8Array(SIGNATURE_BYTES).map(
    (_, i) => 16 * digit(2 * i) + digit(2 * i + 1),
  );
  if (encodeSignature(signature) === letters) return signature;
  throw new CurveError(SIGNATURE.code, 'text has a wrong checksum');
}
