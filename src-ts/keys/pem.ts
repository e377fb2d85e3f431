// PEM blocks. They are read from text without white space, so lines and their widths play no part.
import type { Bytes } from '../types.js';
import { decodeBase64, encodeBase64 } from './base64.js';
import { encrypted, malformed, truncated } from './refusals.js';
import { hasAt } from './text.js';

const DASHES = '-----';
const DASH = 0x2d;
const MAX_LABEL = 40;
const BYTES_PER_LINE = 48;

export interface PemBlock {
  /** Without its spaces, as in `ECPRIVATEKEY`. */
  readonly label: string;
  /** A view of the text, or `undefined` if the BEGIN or the END line is missing. */
  readonly body: Uint8Array | undefined;
}

interface Boundary {
  readonly begins: boolean;
  readonly label: string;
  readonly end: number;
}

function boundaryAt(text: Uint8Array, at: number): Boundary | undefined {
  if (!hasAt(text, at, DASHES)) return undefined;
  const keyword = ['BEGIN', 'END'].find((word) => hasAt(text, at + DASHES.length, word));
  if (!keyword) return undefined;
  const start = at + DASHES.length + keyword.length;
  const length = text.subarray(start, start + MAX_LABEL).indexOf(DASH);
  if (length < 0 || !hasAt(text, start + length, DASHES)) return undefined;
  return {
    begins: keyword === 'BEGIN',
    label: String.fromCharCode(...text.subarray(start, start + length)),
    end: start + length + DASHES.length,
  };
}

/** Finds the blocks in the result of `visibleText`, in one pass. */
export function findBlocks(text: Uint8Array): PemBlock[] {
  const blocks: PemBlock[] = [];
  let open: Boundary | undefined;
  for (let at = 0; at < text.length; at++) {
    const boundary = boundaryAt(text, at);
    if (!boundary) continue;
    const { begins, label, end } = boundary;
    if (!begins && open?.label === label) {
      blocks.push({ label, body: text.subarray(open.end, at) });
    } else {
      if (open) blocks.push({ label: open.label, body: undefined });
      if (!begins) blocks.push({ label, body: undefined });
    }
    open = begins ? boundary : undefined;
    at = end - 1;
  }
  if (open) blocks.push({ label: open.label, body: undefined });
  return blocks;
}

/** Whether the text stops within a first BEGIN line. */
export function endsInFirstLine(text: Uint8Array): boolean {
  const opening = `${DASHES}BEGIN`.slice(0, text.length);
  return text.length <= MAX_LABEL && hasAt(text, 0, opening);
}

/** The DER in a block. */
export function decodeBlock({ body }: PemBlock): Bytes {
  if (!body) throw truncated('a PEM block lacks its BEGIN line or the END line that matches it');
  const der = decodeBase64(body);
  if (der) return der;
  if (hasAt(body, 0, 'Proc-Type:4,ENCRYPTED')) throw encrypted();
  throw malformed('a PEM block holds a character that is not base64');
}

export function encodePem(label: string, der: Uint8Array): string {
  let pem = `${DASHES}BEGIN ${label}${DASHES}\n`;
  for (let at = 0; at < der.length; at += BYTES_PER_LINE) {
    pem += `${encodeBase64(der.subarray(at, at + BYTES_PER_LINE))}\n`;
  }
  return `${pem}${DASHES}END ${label}${DASHES}\n`;
}
