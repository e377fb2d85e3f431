// Text as people paste it. It may be a secret, so characters are told apart by arithmetic, with no
// table, and every branch goes the same way for all letters and digits.
import { requireString } from './arguments.js';

/** -1 if `low <= code <= high`, else 0. */
export function rangeMask(code: number, low: number, high: number): number {
  return ((low - 1 - code) & (code - high - 1)) >> 31;
}

/** -1 for white space, a byte order mark or a mark of no width, else 0. */
export function spaceMask(code: number): number {
  return (
    rangeMask(code, 0x09, 0x0d) |
    rangeMask(code & ~0x80, 0x20, 0x20) | // 0xa0 is the no-break space
    rangeMask(code, 0x2000, 0x200f) |
    rangeMask(code, 0x2028, 0x202f) |
    rangeMask(code, 0x3000, 0x3000) |
    rangeMask(code, 0xfeff, 0xfeff)
  );
}

/** Like `text.trim()`, which would look the first and last characters up in a table. */
export function trimmed(text: string, name: string): string {
  requireString(text, name);
  let [start, end] = [0, text.length];
  while (start < end && spaceMask(text.charCodeAt(start))) start++;
  while (start < end && spaceMask(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}
