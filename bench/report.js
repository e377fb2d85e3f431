import { getBackend, setBackend } from 'fast-curves';

/** The backends that can run here. Says why another cannot. */
export function availableBackends() {
  return /** @type {const} */ (['native', 'wasm']).flatMap((name) => {
    try {
      setBackend(name);
      return [getBackend()];
    } catch (error) {
      console.log(/** @type {Error} */ (error).message);
      return [];
    }
  });
}

/**
 * Prints a Markdown table whose first row is its heading.
 * @param {string[][]} rows
 */
export function printTable(rows) {
  const widths = rows[0].map((_, c) => Math.max(...rows.map((row) => (row[c] ?? '').length)));
  const rule = widths.map((width, c) => (c === 0 ? '-' : ':').padStart(width, '-'));
  for (const row of [rows[0], rule, ...rows.slice(1)]) {
    const cells = widths.map((width, c) => (row[c] ?? '')[c === 0 ? 'padEnd' : 'padStart'](width));
    console.log(`| ${cells.join(' | ')} |`);
  }
  console.log();
}
