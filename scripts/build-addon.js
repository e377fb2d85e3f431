// Builds the addon with node-gyp, unless a prebuilt one serves. A failure is no error, as wasm takes
// over: its cause is kept in build/addon-failure.txt for getBackend().reason, and the output in
// build/addon.log.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ADDON_INPUTS, isMissing, NODE_PREFIX, prebuildsOf } from './lib/addon.js';
import { filesUnder, inRoot, root, writeProjectFile } from './lib/project.js';
import { isCurrent, whenChanged } from './lib/stamp.js';

/** The copy that npm brings along. */
const nodeGyp = [
  process.env.npm_config_node_gyp,
  resolve(NODE_PREFIX, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js'),
  resolve(process.execPath, '../node_modules/npm/node_modules/node-gyp/bin/node-gyp.js'),
].find((path) => path && existsSync(path));

/** npm installs a git dependency twice, and throws the first addon away with the folder it packs. */
const isPackingFromGit = process.env._PACOTE_NO_PREPARE_ !== undefined;

/**
 * One from other sources is removed, or the package would fall back on it.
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

function hasPrebuild() {
  const folder = prebuildsOf(process);
  const files = existsSync(inRoot(folder)) ? filesUnder(folder) : [];
  return files.filter((file) => file.endsWith('.node') && serves(file)).length > 0;
}

/** @returns {string | undefined} why the addon could not be built */
function build() {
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
    '--jobs=max',
    ...(headers ? [`--nodedir=${NODE_PREFIX}`] : []),
  ];
  console.error('fast-curves: compiling the addon');
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root });
  const log = `${stdout}${stderr}`;
  writeProjectFile('build/addon.log', log);
  if (status === 0) return undefined;
  const cause = log.match(/gyp ERR! stack Error: (.*)/)?.[1] ?? `exit status ${status}`;
  return `node-gyp failed (${cause}); see build/addon.log in the package`;
}

try {
  await whenChanged('build/Release/.stamp', ADDON_INPUTS, () => {
    // make keeps the objects that are still current.
    for (const file of ['addon-failure.txt', 'Release/fast_curves.node']) {
      rmSync(inRoot(`build/${file}`), { force: true });
    }
    if (isPackingFromGit || hasPrebuild()) return false;
    const failure = build();
    if (failure === undefined) return true;
    console.error(`fast-curves: the addon was not built, so wasm will be used: ${failure}`);
    writeProjectFile('build/addon-failure.txt', failure);
    return false;
  });
} catch (error) {
  console.error(`fast-curves: the addon was not built, so wasm will be used: ${error}`);
}
