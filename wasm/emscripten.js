// Compiles the core with Emscripten, into wasm files that the loader takes in place of clang's.
// EMCC names the compiler, if it is not `emcc` on the PATH.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { MODULES } from '../native/manifest.js';
import { sourcesOf } from '../scripts/lib/modules.js';
import { root } from '../scripts/lib/project.js';
import { COMPILE_FLAGS, LINK_FLAGS, stackBytesOf } from './compile.js';

export const EMSCRIPTEN_WASM = '.cache/emscripten';

export const EMCC = process.env.EMCC ?? 'emcc';

/** What Emscripten 3.1.6 and its clang 14 need in order to act like a current clang. */
const CATCH_UP = [
  // Without the first, the stack pointer cannot be exported.
  ...['-mmutable-globals', '-msign-ext'],
  // At -Os, emcc would inline only the functions marked for it.
  '-finline-functions',
  // It gives up on unrolling some loops of the binary fields, which costs only speed.
  '-Wno-pass-failed',
];

const SETTINGS = [
  // From -O2 on, Binaryen optimises the linked wasm. The barriers that hide secret masks from the
  // compiler are gone by then, and nothing would stop it from making branches of them.
  '-O1',
  ...['--no-entry', '-sSTANDALONE_WASM', '-sASSERTIONS=0'],
  // Emscripten wants the size of the memory in advance. The link fails if a module needs more.
  ...[`-sINITIAL_MEMORY=${2 ** 21}`, '-sALLOW_MEMORY_GROWTH=0'],
];

/** @param {string[]} args */
async function emcc(args) {
  try {
    return (await promisify(execFile)(EMCC, args, { cwd: root })).stdout;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') throw error;
    throw new Error(`"${EMCC}" was not found: install Emscripten, or set EMCC to its compiler`);
  }
}

export const emscriptenVersion = async () => (await emcc(['-dumpversion'])).trim();

/** @param {string} name of a module */
export async function compileWithEmscripten(name) {
  const folder = mkdtempSync(join(tmpdir(), 'fast-curves-'));
  const flags = [...COMPILE_FLAGS, ...CATCH_UP, ...(MODULES[name].wasmFlags ?? [])];
  const output = join(folder, 'module.wasm');
  try {
    const objects = [];
    for (const source of [...sourcesOf(name, 'simd128'), 'wasm/exports.c']) {
      const object = join(folder, `${basename(source)}.o`);
      await emcc([...flags, `-DFC_ENTRY=fc_${name}_simd128`, '-c', source, '-o', object]);
      objects.push(object);
    }
    const stack = ['TOTAL_STACK', 'GLOBAL_BASE'].map((key) => `-s${key}=${stackBytesOf(name)}`);
    await emcc([...SETTINGS, ...stack, ...LINK_FLAGS, ...objects, '-o', output]);
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
