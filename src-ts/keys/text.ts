// Reduces text, however it was saved, to the characters that a key file gives a meaning.
// Outside escapes, every branch goes the same way for all base64 digits.
import { temporary } from '../backend/core.js';
import { digitValue } from '../hex.js';

const BACKSLASH = 0x5c;

function isVisible(code: number): boolean {
  return code > 0x20 && code < 0x7f;
}

/**
 * The visible ASCII characters of `file`, with backslash escapes resolved.
 *
 * No encoding has to be guessed. UTF-16 and UTF-32, in either byte order, write an ASCII character
 * as itself and zero bytes, which are dropped like white space and byte order marks.
 */
export function visibleText(file: string | Uint8Array): Uint8Array {
  const codes = temporary(file.length);
  let length = 0;
  for (let i = 0; i < file.length; i++) {
    const code = typeof file === 'string' ? file.charCodeAt(i) : (file[i] as number);
    // Spaces stay for now, so that a backslash at the end of a line escapes no digit.
    if (code !== 0) codes[length++] = isVisible(code) ? code : 0x20;
  }
  return compact(codes.subarray(0, length));
}

/** It compares all of the word, since the text may be a secret's digits. */
export function hasAt(text: Uint8Array, at: number, word: string): boolean {
  let difference = 0;
  for (let i = 0; i < word.length; i++) difference |= (text[at + i] ?? 0) ^ word.charCodeAt(i);
  return difference === 0;
}

/** The value of four hex digits from 0000 to 00ff. It is negative for any other characters. */
function byteSpelt(digits: Uint8Array): number {
  const value = digits.reduce((sum, code) => (sum << 4) | digitValue(code), 0);
  return digits.length === 4 && value <= 0xff ? value : -1;
}

/**
 * Removes spaces and escapes in place. A run of backslashes, from repeated quoting, counts as one.
 */
function compact(codes: Uint8Array): Uint8Array {
  let length = 0;
  let escaped = false;
  for (let i = 0; i < codes.length; i++) {
    let code = codes[i] as number;
    if (code === BACKSLASH) {
      escaped = true;
      continue;
    }
    if (escaped) {
      escaped = false;
      const letter = String.fromCharCode(code);
      if ('nrt'.includes(letter)) continue;
      // Some JSON writers spell + and = as \u002B and \u003D.
      const spelt = letter === 'u' ? byteSpelt(codes.subarray(i + 1, i + 5)) : -1;
      if (spelt >= 0) {
        code = spelt;
        i += 4;
      }
    }
    if (isVisible(code)) codes[length++] = code;
  }
  return codes.subarray(0, length);
}
