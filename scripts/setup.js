// Installs and builds whatever is missing or stale, so that a fresh clone needs no first step.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dependency, inRoot, root, run } from './lib/project.js';

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { dependencies, devDependencies } = readJson(inRoot('package.json'));
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => readJson(dependency(`${name}/package.json`)).version === version,
);

if (!installed) run('npm ci --include=dev --ignore-scripts', [], { shell: true });
// The wasm compiler uses one core, so the addon is built meanwhile. That cannot fail.
if (!process.argv.includes('--no-addon')) {
  spawn(process.execPath, ['scripts/build-addon.js'], { cwd: root, stdio: 'inherit' });
}
run(process.execPath, ['scripts/build.js']);
