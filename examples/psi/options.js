// The command line.
import { parseArgs } from 'node:util';
import { CURVES } from './channel.js';
import { isCsv } from './items.js';

export const USAGE = `Private set intersection of two files: text with one item a line, or .csv.

  node psi.js serve FILE                     wait for one client, answer it, and exit
  node psi.js query FILE                     print the items that the server has too
  node psi.js local SERVER_FILE CLIENT_FILE  do both, in two processes on this machine

  --column NAME  the column of a .csv file that has several (for local, once for both files or twice)
  --host HOST      where to listen or connect (127.0.0.1; not for local)
  --port PORT      (7464; 0 lets serve choose; not for local)
  --curve NAME     ${CURVES.join(' or ')}, the same on both sides (${CURVES[0]})
  --threads N      for each job (all cores)
  --timeout S      give up on a peer after so many seconds with no whole message (120)
  --quiet          print only the result and errors`;

/** @type {Record<string, number>} */
const FILES_OF_COMMAND = { serve: 1, query: 1, local: 2 };

/** @type {(name: string, text: string, least: number, most: number) => number} */
function integer(name, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${name} must be a whole number from ${least} to ${most}, not "${text}"`);
}

/** Returns nothing if help is wanted. @param {string[]} args */
export function parseOptions(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      column: { type: 'string', multiple: true },
      host: text,
      port: text,
      curve: text,
      threads: text,
      timeout: text,
      quiet: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;

  const [command, ...files] = positionals;
  if (!Object.hasOwn(FILES_OF_COMMAND, command)) throw new Error('choose serve, query or local');
  if (files.length !== FILES_OF_COMMAND[command]) {
    throw new Error(`${command} takes ${command === 'local' ? 'two files' : 'one file'}`);
  }
  if (command === 'local' && (values.host ?? values.port) !== undefined) {
    throw new Error('local chooses its own host and port');
  }
  const { host = '127.0.0.1', port = '7464', curve = CURVES[0], threads, timeout = '120' } = values;
  // Node would take an empty host, as from an unset variable, to mean every interface.
  if (host === '') throw new Error('--host must not be empty');
  if (!CURVES.includes(curve)) throw new Error(`--curve must be ${CURVES.join(' or ')}`);
  const columns = values.column ?? [];
  if (columns.length > files.filter(isCsv).length) {
    throw new Error('--column needs a file whose name ends in .csv, and may come once for each');
  }
  return {
    command,
    files: files.map((path, i) => ({
      path,
      column: isCsv(path) ? (columns[i] ?? columns[0]) : undefined,
    })),
    host,
    curve,
    port: integer('port', port, command === 'serve' ? 0 : 1, 65535),
    threads: threads === undefined ? undefined : integer('threads', threads, 1, 1024),
    timeout: integer('timeout', timeout, 1, 86400),
    quiet: values.quiet === true,
  };
}

/** @typedef {NonNullable<ReturnType<typeof parseOptions>>} Options */
