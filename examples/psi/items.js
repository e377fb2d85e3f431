// Text files with one item a line, and CSV files.
import { readFile } from 'node:fs/promises';
import { causeOf } from './errors.js';

/** The most items on either side. It bounds what a peer can make us compute and store. */
export const MAX_ITEMS = 10_000_000;

const NOT_UTF8 = 'it is not UTF-8 text. Save it as UTF-8, or in a spreadsheet as "CSV UTF-8"';

/** @param {string} path */
export const isCsv = (path) => /\.[ct]sv$/i.test(path);

/**
 * The distinct items of a file, in its order. Repeats must go, since the peer would see equal points.
 * @param {string} path
 * @param {string} [column] of a CSV file
 */
export async function readItems(path, column) {
  /** @type {Set<string>} */
  const items = new Set();

  /** @param {string} saved */
  function take(saved) {
    const item = saved.trim().normalize('NFC');
    if (item !== '' && items.add(item).size > MAX_ITEMS) {
      throw new Error(`it has more than ${MAX_ITEMS} items`);
    }
  }

  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
    // UTF-16 with no byte order mark can decode without error, to items that would match nothing.
    if (text.includes('\0')) throw new Error(NOT_UTF8);
    // The parser is loaded only here, so that text files need nothing installed but this package.
    if (isCsv(path)) (await import('./csv.js')).readColumn(text, column, take);
    else for (const [line] of text.matchAll(/[^\r\n]+/g)) take(line);
  } catch (error) {
    const undecodable = /** @type {any} */ (error).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new Error(`cannot read ${path}: ${undecodable ? NOT_UTF8 : causeOf(error)}`);
  }
  return [...items];
}
