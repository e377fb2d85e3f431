// Builds the addons with node-gyp, unless prebuilt ones are usable. Users run this where the package
// has none for their platform. The cause of a failure is kept in build/addon-failure.txt for
// getBackend().reason, and the output in build/addon.log. With --quick, the methods' addon and the
// kernels that this CPU will not use are left for later.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ADDON_INPUTS, isMissing, NODE_PREFIX, prebuildsOf } from './lib/addon.js';
import { ADDONS, kernelsOn, needsOf } from './lib/modules.js';
import { inRoot, root, writeProjectFile } from './lib/project.js';
import { isCurrent, whenChanged } from './lib/stamp.js';

/** The copy that npm brings along. */
const nodeGyp = [
  process.env.npm_config_node_gyp,
  resolve(NODE_PREFIX, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js'),
  resolve(process.execPath, '../node_modules/npm/node_modules/node-gyp/bin/node-gyp.js'),
].find((path) => path && existsSync(path));

/** npm is about to pack this folder, for an install from a git URL, and runs no script after that. */
const isPackingFromGit = process.env._PACOTE_NO_PREPARE_ !== undefined;

/**
 * Whether a prebuilt addon is current and loads. One that was built from other sources is deleted,
 * or the package would fall back on it.
 * @param {string} file
 */
function serves(file) {
  if (!isCurrent(`${file}.stamp`, ADDON_INPUTS)) {
    rmSync(inRoot(file));
    return false;
  }
  try {
    process.dlopen({ exports: {} }, inRoot(file));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} addon */
function hasPrebuild(addon) {
  const folder = prebuildsOf(process, addon);
  const files = existsSync(inRoot(folder)) ? readdirSync(inRoot(folder)) : [];
  return files.filter((file) => file.endsWith('.node') && serves(`${folder}/${file}`)).length > 0;
}

const isQuick = process.argv.includes('--quick');

/** Flags that leave only this CPU's fastest kernel, where the compiler's macros tell which that is. */
function onlyFastestKernel() {
  const query = `${process.env.CC ?? 'cc'} -march=native -dM -E -xc /dev/null`;
  const macros = `${spawnSync(query, { shell: true }).stdout}`;
  const kernel = kernelsOn(process.arch).findLast((kernel) =>
    needsOf(kernel).every((feature) => macros.includes(` __${feature.toUpperCase()}__ `)),
  );
  return kernel?.arch ? `-DFC_ONLY -DFC_ONLY_${kernel.suffix}` : '';
}

/** @type {(addons: string[]) => string | undefined} gives why they could not be built */
function build(addons) {
  if (process.platform === 'win32') return 'the core does not compile with Visual C++';
  if (isMissing(process.env.CC ?? 'cc')) return 'no C compiler was found';
  if (isMissing(process.env.CXX ?? 'c++')) return 'no C++ compiler was found';
  if (!nodeGyp) return 'node-gyp was not found';

  // Left alone, node-gyp downloads headers even where Node has them.
  const headers = existsSync(resolve(NODE_PREFIX, 'include/node/node_api.h'));
  const args = [
    nodeGyp,
    'configure',
    'build',
    ...addons,
    '--jobs=max',
    ...(headers ? [`--nodedir=${NODE_PREFIX}`] : []),
  ];
  console.error('fast-curves: compiling the addon');
  const CFLAGS = `${process.env.CFLAGS ?? ''} ${isQuick ? onlyFastestKernel() : ''}`;
  const env = { ...process.env, CFLAGS };
  cpSync(inRoot('native/addon/addon.gyp'), inRoot('binding.gyp'));
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env });
  rmSync(inRoot('binding.gyp'));
  const log = `${stdout}${stderr}`;
  writeProjectFile('build/addon.log', log);
  if (status === 0) return undefined;
  const cause = log.match(/gyp ERR! stack Error: (.*)/)?.[1] ?? `exit status ${status}`;
  return `node-gyp failed (${cause}); see build/addon.log in the package`;
}

/** @param {string} addon */
const stampOf = (addon) => `build/Release/${addon}.stamp`;

try {
  const stale = Object.keys(ADDONS).filter((addon) => !isCurrent(stampOf(addon), ADDON_INPUTS));
  // make keeps the objects that are still current.
  const remove = (/** @type {string} */ file) => rmSync(inRoot(`build/${file}`), { force: true });
  remove('addon-failure.txt');
  for (const addon of stale) {
    for (const ending of ['node', 'stamp']) remove(`Release/${addon}.${ending}`);
  }
  const wanted = stale
    .filter((addon) => addon === 'fast_curves' || !isQuick)
    .filter((addon) => !hasPrebuild(addon));
  const failure = wanted.length > 0 ? build(wanted) : undefined;
  if (failure) {
    writeProjectFile('build/addon-failure.txt', failure);
    throw new Error(failure);
  }
  for (const addon of wanted) await whenChanged(stampOf(addon), ADDON_INPUTS, () => !isQuick);
  for (const addon of isPackingFromGit ? wanted : []) {
    const file = `${prebuildsOf(process, addon)}/system.node`;
    cpSync(inRoot(`build/Release/${addon}.node`), inRoot(file));
    await whenChanged(`${file}.stamp`, ADDON_INPUTS, () => true);
  }
} catch (error) {
  const { message } = /** @type {Error} */ (error);
  console.error(`fast-curves: the addon was not built, so wasm will be used: ${message}`);
  process.exitCode = 1;
}
