// Keys pass through here, so digits are converted by arithmetic, with no table and no branch.
import { byteLength } from './arguments.js';
import { CurveError } from './errors.js';
import { rangeMask, trimmed } from './pasted.js';
import type { Bytes } from './types.js';

/** The value of a hex digit, or -1. */
export function digitValue(code: number): number {
  const lower = code | 0x20;
  const decimal = rangeMask(code, 0x30, 0x39) & (code - 0x30 + 1);
  const letter = rangeMask(lower, 0x61, 0x66) & (lower - 0x61 + 11);
  return (decimal | letter) - 1;
}

function digitCode(value: number): number {
  return 0x30 + value + (rangeMask(value, 10, 15) & 0x27);
}

/** Reads hex digits of either case, with no prefix. White space around them is ignored. */
export function hexToBytes(hex: string): Bytes {
  const digits = trimmed(hex, 'hex');
  if (digits.length % 2 !== 0) {
    throw new CurveError('INVALID_LENGTH', `hex must have an even length, got ${digits.length}`);
  }
  const bytes = new Uint8Array(digits.length / 2);
  let seen = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte =
      (digitValue(digits.charCodeAt(2 * i)) << 4) | digitValue(digits.charCodeAt(2 * i + 1));
    bytes[i] = byte;
    seen |= byte;
  }
  if (seen < 0) {
    bytes.fill(0);
    throw new CurveError('INVALID_HEX', 'hex must hold only the characters 0-9, a-f and A-F');
  }
  return bytes;
}

/** Writes lower-case hex digits. */
export function bytesToHex(bytes: Uint8Array): string {
  const length = byteLength(bytes, 'bytes');
  let hex = '';
  for (let i = 0; i < length; i++) {
    const byte = bytes[i] as number;
    hex += String.fromCharCode(digitCode(byte >> 4), digitCode(byte & 15));
  }
  return hex;
}

/** For the package's own labels. Jest's jsdom has no TextEncoder. */
export function asciiBytes(text: string): Bytes {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
