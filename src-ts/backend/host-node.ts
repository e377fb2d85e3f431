// What only Node can do. Browsers get host-web.ts in its place, through `#host` in package.json.
import { messageOf } from '../errors.js';
import type { Backend } from './core.js';
import { type Addon, MAIN_ADDON, type NewCore, nativeBackend } from './native.js';
import { selfTest } from './self-test.js';
import type { HostWorker, WorkerEvents } from './threads.js';

export { KERNEL_RANKS } from '../generated/modules.js';
export { coreCount, readEnvironment } from './process.js';

// Node loads a built-in at its first use, and never recovers if that is interrupted. So these are
// loaded now, and not in the first call. An `import` would add a millisecond each to start-up, and
// trouble bundlers.
const { existsSync, readdirSync, readFileSync } = process.getBuiltinModule('node:fs');
const { fileURLToPath } = process.getBuiltinModule('node:url');
const here: string | undefined = import.meta.url;

const OWN_PATH = 'dist/backend/host-node.js';

/** Node gets base64, which it decodes natively. */
export function decodeWasm(text: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(text, 'base64');
}

function open(file: string, subject = 'the addon'): Addon {
  const module = { exports: {} };
  try {
    process.dlopen(module, file);
  } catch (error) {
    throw new Error(`${subject} did not load: ${messageOf(error)}`, { cause: error });
  }
  return { ...(module.exports as Addon), selfTest };
}

/** How Node, glibc, musl and macOS say that a process has run out of files or memory. */
const SHORTAGES = [
  ...['too many open files', 'no file descriptors', 'errno=24'],
  ...['allocate memory', 'out of memory', 'failed to map segment'],
];

const MOST_CALLS_BETWEEN_TRIES = 1024;
let callsBetweenTries = 1;

/**
 * If `reason` tells of a shortage, gives a function that says at each call whether to try the addon
 * again. The tries grow rarer, since a permanent fault can give the same message.
 */
export function retryAfter(reason: string): (() => boolean) | undefined {
  if (!SHORTAGES.some((words) => reason.toLowerCase().includes(words))) return undefined;
  let left = callsBetweenTries;
  callsBetweenTries = Math.min(2 * callsBetweenTries, MOST_CALLS_BETWEEN_TRIES);
  return () => --left <= 0;
}

/** The local build, or else a prebuilt one. Throws an error that says why there is neither. */
export function loadAddon(addon: string = MAIN_ADDON): Addon {
  if (!here?.endsWith(`/${OWN_PATH}`)) {
    throw new Error('the package was bundled, which leaves the addon behind');
  }
  const root = fileURLToPath(here.slice(0, -OWN_PATH.length));
  const local = `${root}build/Release/${addon}.node`;
  if (existsSync(local)) return open(local);

  // There may be one for each C library, and those of the methods have a folder of their own.
  const folder = addon === MAIN_ADDON ? '' : 'methods/';
  const prebuilds = `${root}prebuilds/${process.platform}-${process.arch}/${folder}`;
  const names = existsSync(prebuilds) ? readdirSync(prebuilds).sort() : [];
  const refusals: string[] = [];
  for (const name of names.filter((name) => name.endsWith('.node'))) {
    try {
      return open(prebuilds + name, `the prebuilt ${name}`);
    } catch (error) {
      refusals.push(messageOf(error));
    }
  }
  const failure = `${root}build/addon-failure.txt`;
  // The install script writes no such file if it could load a prebuilt addon. That addon may still
  // fail now, as under `node --no-addons`.
  const needless = refusals.length > 0 ? ', or could load a prebuilt one' : '';
  const cause = existsSync(failure)
    ? readFileSync(failure, 'utf8')
    : `its install script did not run${needless}; try \`npm rebuild fast-curves\``;
  throw new Error([`the addon was not built: ${cause}`, ...refusals].join('; '));
}

export function loadNative(rank: number, newCore: NewCore): Backend {
  return nativeBackend(loadAddon, rank, newCore);
}

/** Calls back once the event loop has run the callbacks that are due. */
export function nextTurn(callback: () => void): void {
  setImmediate(callback);
}

/** `program` is the source of a function that takes `post` and returns the message handler. */
export function startWorker(program: string, events: WorkerEvents): HostWorker {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const source = `
    const port = process.getBuiltinModule('node:worker_threads').parentPort;
    port.on('message', (${program})(port.postMessage.bind(port)));`;
  // The worker runs none of the application's preloaded scripts, and shares none of its streams.
  const options = { eval: true, execArgv: [], env: {}, stdout: true, stderr: true };
  const worker = new Worker(source, options);
  worker.on('message', events.message);
  for (const event of ['error', 'messageerror', 'exit']) worker.on(event, events.failure);
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
