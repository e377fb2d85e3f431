// Text files with one item a line.
import { readFile } from 'node:fs/promises';
import { causeOf } from './errors.js';

/** The most items on either side. It bounds what a peer can make us compute and store. */
export const MAX_ITEMS = 10_000_000;

/** @type {Record<string, string>} */
const ENCODING_OF_MARK = { fffe: 'utf-16le', feff: 'utf-16be' };

/** @param {string} path */
async function readText(path) {
  const notText = 'it is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8';
  try {
    const bytes = await readFile(path);
    const encoding = ENCODING_OF_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-32 and unmarked UTF-16 can decode without error, to items that would match nothing.
    if (text.includes('\0')) throw new Error(notText);
    return text;
  } catch (error) {
    const undecodable = /** @type {any} */ (error).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new Error(`cannot read ${path}: ${undecodable ? notText : causeOf(error)}`);
  }
}

/**
 * The distinct items of a file, in its order. Repeats must go, since the peer would see equal points.
 * @param {string} path
 */
export async function readItems(path) {
  /** @type {Set<string>} */
  const items = new Set();
  for (const [line] of (await readText(path)).normalize('NFC').matchAll(/[^\r\n]+/g)) {
    const item = line.trim();
    if (item !== '' && items.add(item).size > MAX_ITEMS) {
      throw new Error(`${path} has more than ${MAX_ITEMS} items`);
    }
  }
  return [...items];
}
