// What only Node can do. Browsers get host-web.ts in its place, through `#host` in package.json.
import { messageOf } from '../errors.js';
import type { PoolTask } from './pool.js';
import { selfTest } from './self-test.js';
import type { HostWorker, WorkerEvents } from './workers.js';

export interface Addon {
  scratch: Uint8Array;
  /** Those that the CPU can run, slowest first. */
  kernels: { name: string; modules: Record<string, (command: number) => number> }[];
  /** It numbers the modules in the order of `modules`. */
  runOnPool?(tasks: PoolTask[]): Promise<void>;
  selfTest?: typeof selfTest;
}

export function readEnvironment(name: string): string | undefined {
  try {
    return process.env[name] || undefined;
  } catch {
    return undefined; // Deno, without permission
  }
}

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

/** The local build, or else a prebuilt one. Throws an error that says why there is neither. */
export function loadAddon(): Addon {
  // Imports of these would add a millisecond each to the start, and trouble bundlers.
  const { existsSync, readdirSync, readFileSync } = process.getBuiltinModule('node:fs');
  const { fileURLToPath } = process.getBuiltinModule('node:url');

  const here: string | undefined = import.meta.url;
  if (!here?.endsWith('/dist/backend/host-node.js')) {
    throw new Error('the package was bundled, which leaves the addon behind');
  }
  const root = fileURLToPath(here.replace(/dist\/backend\/host-node\.js$/, ''));
  const local = `${root}build/Release/fast_curves.node`;
  if (existsSync(local)) return open(local);

  // There may be one for each C library.
  const prebuilds = `${root}prebuilds/${process.platform}-${process.arch}/`;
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
  // The script leaves no trace if a prebuilt addon loaded then, as before `node --no-addons`.
  const needless = refusals.length > 0 ? ', or could load a prebuilt one' : '';
  const cause = existsSync(failure)
    ? readFileSync(failure, 'utf8')
    : `its install script did not run${needless}; try \`npm rebuild fast-curves\``;
  throw new Error([`the addon was not built: ${cause}`, ...refusals].join('; '));
}

let cores: number | undefined;

export function coreCount(): number {
  cores ??= process.getBuiltinModule('node:os').availableParallelism();
  return cores;
}

/** Lets the event loop turn. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** `program` is a function's text. Given `post`, that gives the handler of messages. */
export function startWorker(program: string, events: WorkerEvents): HostWorker {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const source = `
    const port = process.getBuiltinModule('node:worker_threads').parentPort;
    port.on('message', (${program})(port.postMessage.bind(port)));`;
  // It gets none of the application's preloaded scripts, and is not joined to its streams.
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
