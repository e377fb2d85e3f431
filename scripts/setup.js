// Installs and builds whatever is missing or stale, so that a fresh clone needs no first step.
// --quick is for `npm start`: it builds the addon for this CPU alone, FourQ's wasm, and no methods.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dependency, inRoot, root, run } from './lib/project.js';

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { dependencies, devDependencies } = readJson(inRoot('package.json'));
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => readJson(dependency(`${name}/package.json`)).version === version,
);

if (!installed) run('npm ci --include=dev --ignore-scripts --no-audit', [], { shell: true });

/** @type {(script: string, args: string[]) => Promise<boolean>} */
async function succeeds(script, args) {
  const [status] = await once(
    spawn(process.execPath, [script, ...args], { cwd: root, stdio: 'inherit' }),
    'exit',
  );
  return status === 0;
}

// The wasm compiler uses one core, so the addon is built meanwhile.
const addon = process.argv.includes('--no-addon') ? [] : ['scripts/build-addon.js'];
const args = process.argv.filter((arg) => arg === '--quick');
const [isBuilt, ...addons] = await Promise.all(
  ['scripts/build.js', ...addon].map((file) => succeeds(file, args)),
);
// A missing addon is no error, but every curve then needs its wasm.
const hasWasm = !addons.includes(false) || (await succeeds('scripts/build.js', []));
if (!isBuilt || !hasWasm) process.exitCode = 1;
