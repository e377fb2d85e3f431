// Keys pass through here, so digits are converted by arithmetic, with no table and no branch.
import { temporary } from '../backend/core.js';
import { rangeMask } from '../pasted.js';
import type { Bytes } from '../types.js';

const PADDING = 0x3d;

/** The value of a digit of base64 or base64url, or -1. */
function digitValue(code: number): number {
  const upper = rangeMask(code, 0x41, 0x5a) & (code - 0x41 + 1);
  const lower = rangeMask(code, 0x61, 0x7a) & (code - 0x61 + 27);
  const decimal = rangeMask(code, 0x30, 0x39) & (code - 0x30 + 53);
  const plus = (rangeMask(code, 0x2b, 0x2b) | rangeMask(code, 0x2d, 0x2d)) & 63;
  const slash = (rangeMask(code, 0x2f, 0x2f) | rangeMask(code, 0x5f, 0x5f)) & 64;
  return (upper | lower | decimal | plus | slash) - 1;
}

function digitCode(value: number): number {
  const upper = rangeMask(value, 0, 25) & (value + 0x41);
  const lower = rangeMask(value, 26, 51) & (value - 26 + 0x61);
  const decimal = rangeMask(value, 52, 61) & (value - 52 + 0x30);
  const plus = rangeMask(value, 62, 62) & 0x2b;
  const slash = rangeMask(value, 63, 63) & 0x2f;
  return upper | lower | decimal | plus | slash;
}

/** Reads character codes, padded or not. Gives `undefined` if one of them is no digit. */
export function decodeBase64(codes: Uint8Array): Bytes | undefined {
  let digits = codes.length;
  while (digits > 0 && codes[digits - 1] === PADDING) digits--;
  const bytes = temporary((digits * 3) >> 2);
  let seen = 0;
  let window = 0;
  let bits = 0;
  let at = 0;
  for (let i = 0; i < digits; i++) {
    const value = digitValue(codes[i] as number);
    seen |= value;
    window = ((window << 6) | value) & 0xfff;
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes[at++] = window >> bits;
    }
  }
  return seen >= 0 ? bytes : undefined;
}

export function encodeBase64(bytes: Uint8Array): string {
  let text = '';
  for (let i = 0; i < bytes.length; i += 3) {
    const group = ((bytes[i] as number) << 16) | ((bytes[i + 1] ?? 0) << 8) | (bytes[i + 2] ?? 0);
    text += String.fromCharCode(
      digitCode(group >> 18),
      digitCode((group >> 12) & 63),
      i + 1 < bytes.length ? digitCode((group >> 6) & 63) : PADDING,
      i + 2 < bytes.length ? digitCode(group & 63) : PADDING,
    );
  }
  return text;
}
