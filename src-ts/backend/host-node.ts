// The host of Node, which finds and loads the addon. See `#host` in package.json.
import { messageOf } from '../errors.js';
import type { Backend } from './core.js';
import { BUNDLED } from './host-server.js';
import { type Addon, MAIN_ADDON, type NewCore, nativeBackend } from './native.js';
import { selfTest } from './self-test.js';

export * from './host-server.js';

// Node loads a built-in at its first use, and never recovers if that is interrupted. So these are
// loaded now, and not in the first call. An `import` would add a millisecond each to start-up, and
// trouble bundlers.
const { existsSync, readdirSync, readFileSync } = process.getBuiltinModule('node:fs');
const { join, sep, toNamespacedPath } = process.getBuiltinModule('node:path');

/** Where this file is, unless a bundler has moved it. Either build of it lies two folders deep. */
const here: string | undefined = import.meta.filename;
const OWN_FILES = ['backend/host-node.js', 'cjs/host-commonjs.cjs'];

function open(file: string): Addon {
  const module = { exports: {} };
  // Without the prefix, Windows refuses a path of more than 260 characters.
  process.dlopen(module, toNamespacedPath(file));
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

/** The local build alone, or else the prebuilt ones. */
function filesOf(root: string, system: string, addon: string): string[] {
  const local = join(root, `build/Release/${addon}.node`);
  if (existsSync(local)) return [local];
  const folder = join(root, 'prebuilds', system, addon === MAIN_ADDON ? '' : 'methods');
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith('.node')).map((name) => join(folder, name));
}

/** Throws an error that says why, if no file loads. */
export function loadAddon(addon: string = MAIN_ADDON): Addon {
  if (!here || !OWN_FILES.some((file) => here.endsWith(join(sep, 'dist', file)))) {
    throw new Error(BUNDLED);
  }
  const root = join(here, '../../..');
  const system = `${process.platform}-${process.arch}`;
  const refusals: string[] = [];
  for (const file of filesOf(root, system, addon)) {
    try {
      return open(file);
    } catch (error) {
      refusals.push(`${file.slice(root.length + 1)}: ${messageOf(error)}`);
    }
  }
  if (refusals.length > 0) throw new Error(`the addon did not load: ${refusals.join('; ')}`);

  const failure = join(root, 'build/addon-failure.txt');
  const script = join(root, 'scripts/build-addon.js');
  const advice = existsSync(script) ? `; to build one, run \`node "${script}"\`` : '';
  const cause = existsSync(failure)
    ? readFileSync(failure, 'utf8')
    : `this copy of the package has no prebuilt one for ${system}${advice}`;
  throw new Error(`the addon was not built: ${cause}`);
}

export function loadNative(rank: number, newCore: NewCore): Backend {
  return nativeBackend(loadAddon, rank, newCore);
}
