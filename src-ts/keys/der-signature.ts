// An ECDSA signature as SEQUENCE { INTEGER r, INTEGER s }. Signatures are public, so this branches.
import { byteLength, view } from '../arguments.js';
import { equalBytes } from '../compare.js';
import type { Bytes } from '../types.js';
import { type DerNode, encodeDer, INTEGER, SEQUENCE } from './der.js';

function integer(value: Uint8Array): DerNode {
  let start = 0;
  while (start < value.length - 1 && value[start] === 0) start++;
  const signPadding = new Uint8Array((value[start] as number) >> 7);
  return [INTEGER, signPadding, value.subarray(start)];
}

/** Takes r ‖ s, big-endian and of equal width. */
export function signatureToDer(compact: Uint8Array): Bytes {
  const width = byteLength(compact, 'signature') / 2;
  const [r, s] = [view(compact, 0, width), view(compact, width, width)];
  return encodeDer([SEQUENCE, integer(r), integer(s)]);
}

/**
 * Gives r ‖ s with `width` bytes each, or `undefined` unless `der` is the one DER encoding of two
 * such numbers. Their range is for the verifier to check.
 */
export function signatureFromDer(der: Uint8Array, width: number): Bytes | undefined {
  const bytes = view(der, 0, byteLength(der, 'signature'));
  const compact = new Uint8Array(2 * width);
  let at = bytes[1] === 0x81 ? 3 : 2;
  for (const end of [width, 2 * width]) {
    const next = at + 2 + (bytes[at + 1] ?? 0);
    const digits = bytes.subarray(at + 2, next).subarray(-width);
    compact.set(digits, end - digits.length);
    at = next;
  }
  // The loop trusted every byte. Any wrong tag, length, sign or padding shows in this comparison.
  return equalBytes(signatureToDer(compact), bytes) ? compact : undefined;
}
