// One column of a spreadsheet that was saved as CSV.
import Papa from 'papaparse';

/** Which of these a spreadsheet writes depends on its language. */
const DELIMITERS = [',', ';', '\t'];

/** A title and notes may come before the row of names. */
const MOST_ROWS_BEFORE_NAMES = 50;

/** @type {(cell: string | undefined) => string} */
const asName = (cell = '') => cell.trim().normalize('NFC').toLowerCase();

/** @type {(cells: string[]) => string} */
const listed = (cells) =>
  cells.flatMap((cell) => (cell.trim() ? JSON.stringify(cell) : [])).join(', ');

/**
 * The row that names the columns: the first of the widest that holds `name`, or else of all.
 * @param {string} text
 * @param {string | undefined} name
 */
function findNames(text, name) {
  const rows = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse(text, { delimiter, preview: MOST_ROWS_BEFORE_NAMES });
    return /** @type {string[][]} */ (data).map((cells, row) => ({ delimiter, cells, row }));
  });
  const named = DELIMITERS.flatMap(
    (delimiter) =>
      rows.find(
        (row) => row.delimiter === delimiter && row.cells.map(asName).includes(name ?? '\n'),
      ) ?? [],
  );
  const candidates = named.length > 0 ? named : rows;
  return candidates.reduce((best, row) => (row.cells.length > best.cells.length ? row : best));
}

/**
 * Gives `take` each cell of the column. A file of one column needs no name, and all its rows count
 * unless the name is that in the first.
 * @param {string} saved
 * @param {string | undefined} column
 * @param {(cell: string) => void} take
 */
export function readColumn(saved, column, take) {
  // Excel takes a first line such as "sep=;" for a hint, and some programs write one.
  const text = `${saved.replace(/\r\n?/g, '\n').replace(/^sep=.(?=\n)/, '')}\n`;
  const name = column === undefined ? undefined : asName(column);
  const names = findNames(text, name);
  const places = names.cells.flatMap((cell, place) => (asName(cell) === name ? place : []));
  if (places.length > 1) throw new Error(`it has ${places.length} columns named "${column}"`);
  const isNamed = places.length === 1;
  let [place] = places;
  let row = 0;

  /** @param {string[]} cells */
  function takeSole(cells) {
    for (const [at, cell] of cells.entries()) {
      if (cell.trim() === '') continue;
      place ??= at;
      if (at === place) take(cell);
      else {
        const problem =
          column === undefined ? 'it has several columns' : `it has no column "${column}"`;
        const choices = listed(names.cells.length > 1 ? names.cells : cells);
        throw new Error(`${problem}. Give --column one of ${choices}`);
      }
    }
  }

  /** @param {string[]} cells */
  function takeNamed(cells) {
    if (cells.slice(names.cells.length).some((cell) => cell.trim())) {
      throw new Error(
        `row ${row} has more cells than there are columns. Put quotes around a cell that holds "${names.delimiter}"`,
      );
    }
    // Files that were joined end to end repeat their names.
    const isNames = asName(cells[place]) === name && cells.join() === names.cells.join();
    if (!isNames) take(cells[place] ?? '');
  }

  Papa.parse(text, {
    delimiter: names.delimiter,
    newline: '\n',
    step({ data, errors }) {
      row++;
      if (errors.length > 0)
        throw new Error(`row ${row} has a quote that is not closed in its cell`);
      if (!isNamed) takeSole(/** @type {string[]} */ (data));
      else if (row > names.row) takeNamed(/** @type {string[]} */ (data));
    },
  });
}
