// What only Node can do. Browsers get host-web.ts in its place, through `#host` in package.json.
import { messageOf } from '../errors.js';

export interface Addon {
  scratch: Uint8Array;
  /** Those that the CPU can run, slowest first. */
  kernels: { name: string; modules: Record<string, (command: number) => number> }[];
}

export function readEnvironment(name: string): string | undefined {
  try {
    return process.env[name] || undefined;
  } catch {
    return undefined; // Deno, without permission
  }
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(text, 'base64');
}

/** Throws an error whose message says why the addon is absent. */
export function loadAddon(): Addon {
  // Imports of these would add a millisecond each to the start, and trouble bundlers.
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  const { fileURLToPath } = process.getBuiltinModule('node:url');

  const here: string | undefined = import.meta.url;
  if (!here?.endsWith('/dist/backend/host-node.js')) {
    throw new Error('the package was bundled, which leaves the addon behind');
  }
  const build = fileURLToPath(here.replace(/dist\/backend\/host-node\.js$/, 'build/'));
  const file = `${build}Release/fast_curves.node`;
  const failure = `${build}addon-failure.txt`;
  if (!existsSync(file)) {
    const cause = existsSync(failure)
      ? readFileSync(failure, 'utf8')
      : 'its install script did not run; try `npm rebuild fast-curves`';
    throw new Error(`the addon was not built: ${cause}`);
  }
  const module = { exports: {} };
  try {
    process.dlopen(module, file);
  } catch (error) {
    throw new Error(`the addon did not load: ${messageOf(error)}`, { cause: error });
  }
  return module.exports as Addon;
}
