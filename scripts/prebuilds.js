// Builds the addon for every target into prebuilds/, which `npm pack` includes. Arguments such as
// `win32` or `linux-x64` choose among them. With --if-possible, a missing compiler is no
// error: addons that are still current stay, and this machine's is built by its own compilers.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { ADDON_INPUTS, isMissing, prebuildsOf } from './lib/addon.js';
import { inRoot, writeProjectFile } from './lib/project.js';
import { whenChanged } from './lib/stamp.js';
import { compile, NODE_HEADERS } from './prebuilds/compile.js';
import { crossTargets, hostTargets, ZIG } from './prebuilds/targets.js';

/** @typedef {import('./prebuilds/targets.js').Target} Target */

const { values, positionals } = parseArgs({
  options: { 'if-possible': { type: 'boolean' } },
  allowPositionals: true,
});

/** @param {Target} target */
const pathOf = (target) => `${prebuildsOf(target, target.addon)}/${target.name}.node`;

/** @param {Target} target */
function remove(target) {
  for (const suffix of ['', '.stamp']) rmSync(inRoot(pathOf(target) + suffix), { force: true });
}

/**
 * The stamp beside an addon tells build-addon.js which sources it was built from.
 * @type {(target: Target, step: () => unknown) => Promise<void>}
 */
const whenStale = (target, step) =>
  whenChanged(`${pathOf(target)}.stamp`, ADDON_INPUTS, step, target);

/** @type {(target: Target, missing: string | undefined) => Promise<void>} */
function provide(target, missing) {
  const output = pathOf(target);
  if (missing) {
    return whenStale(target, () => {
      remove(target);
      console.error(`fast-curves: skipping ${output}, as ${missing} was not found`);
      return false;
    });
  }
  remove(target);
  return whenStale(target, async () => {
    console.error(`fast-curves: building ${output}`);
    writeProjectFile(output, readFileSync(inRoot(await compile(target))));
  });
}

/** @type {(programs: string[], query?: string) => string | undefined} */
const firstMissing = (programs, query) =>
  existsSync(NODE_HEADERS) ? programs.find((name) => isMissing(name, query)) : NODE_HEADERS;

const missing = firstMissing([ZIG], 'version');
if (missing && !values['if-possible']) {
  console.error(`fast-curves: ${missing} was not found; see docs/internals/releasing.md`);
  process.exit(1);
}

const targets = crossTargets();
const chosen = targets.filter(
  (target) => positionals.length === 0 || positionals.some((part) => pathOf(target).includes(part)),
);
if (chosen.length === 0) throw new Error(`no target matches ${positionals.join(' or ')}`);
for (const target of chosen) await provide(target, missing);

for (const host of hostTargets()) {
  const folder = dirname(pathOf(host));
  const isServed = targets
    .map(pathOf)
    .some((path) => dirname(path) === folder && existsSync(inRoot(path)));
  if (isServed) remove(host);
  else if (values['if-possible'] && host.platform !== 'win32') {
    await provide(host, firstMissing([host.core[0], host.glue[0]]));
  }
}
