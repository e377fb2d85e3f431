// Private set intersection of two files. See README.md, or run with --help.
import { readItems } from './items.js';
import { joinParent, startServer } from './local.js';
import { accept, connect } from './network.js';
import { parseOptions, USAGE } from './options.js';
import { createReporter } from './progress.js';
import { query, serve } from './protocol.js';

/** @typedef {import('./options.js').Options} Options */

const tellParent = joinParent();
const reporter = createReporter(process.stderr);

/** @type {(options: Options, message: string) => void} */
function say({ quiet }, message) {
  reporter.clear();
  if (!quiet) console.error(message);
}

/** @type {(file: Options['files'][0]) => Promise<string[]>} */
const itemsOf = ({ path, column }) => readItems(path, column);

/** Starts the clock of the progress bar. @param {Options} options */
function begin({ curve, threads, quiet }) {
  reporter.begin();
  return { curve, threads, onProgress: quiet ? () => {} : reporter.progress };
}

/** @type {(items: string[], options: Options) => Promise<void>} */
async function runClient(items, options) {
  const { common, peerCount } = await query(await connect(options), items, begin(options));
  reporter.clear();
  if (common.length > 0) {
    /** @type {NodeJS.ErrnoException | null | undefined} */
    const error = await new Promise((done) =>
      process.stdout.on('error', done).write(`${common.join('\n')}\n`, done),
    );
    // A reader such as `head` may stop early.
    if (error && error.code !== 'EPIPE') throw new Error(`cannot write: ${error.message}`);
  }
  say(options, `${common.length} of ${items.length} items are among the server's ${peerCount}.`);
}

/** @type {Record<string, (options: Options) => Promise<void>>} */
const COMMANDS = {
  async serve(options) {
    const items = await itemsOf(options.files[0]);
    const channel = await accept(options, (port) => {
      say(options, `Serving ${items.length} items on ${options.host} port ${port}.`);
      tellParent?.({ port });
    });
    say(options, `Answered a client with ${await serve(channel, items, begin(options))} items.`);
  },

  async query(options) {
    await runClient(await itemsOf(options.files[0]), options);
  },

  async local(options) {
    const server = startServer(options.files[0], options);
    try {
      const [port, items] = await Promise.all([server.port, itemsOf(options.files[1])]);
      await runClient(items, { ...options, port });
    } catch (error) {
      server.stop();
      throw error;
    }
  },
};

/** @type {Options | undefined} */
let options;
try {
  options = parseOptions(process.argv.slice(2));
  if (options === undefined) console.log(USAGE);
  else await COMMANDS[options.command](options);
} catch (error) {
  const { message } = /** @type {Error} */ (error);
  reporter.clear();
  if (tellParent) tellParent({ error: message });
  else console.error(`psi: ${message}${options ? '' : `\n\n${USAGE}`}`);
  process.exitCode = options ? 1 : 2;
}
