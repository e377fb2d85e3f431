// Compiles and links one target under .cache/prebuilds, and repeats only the steps that are stale.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { promisify } from 'node:util';
import { ARCHITECTURES } from '../../native/manifest.js';
import { C_FLAGS, DEFINES, glueOf, NODE_PREFIX, VISIBILITY } from '../lib/addon.js';
import { prerequisitesIn } from '../lib/includes.js';
import { ADDONS, coreSources } from '../lib/modules.js';
import { inRoot, onEachCore, root, writeProjectFile } from '../lib/project.js';
import { whenChanged } from '../lib/stamp.js';

export const NODE_HEADERS = `${NODE_PREFIX}/include/node`;

const NODE_GYP_FLAGS = ['-O3', '-fPIC', '-fno-omit-frame-pointer'];
const CXX_FLAGS = [
  ...['-std=c++17', '-fno-exceptions', '-fno-rtti'],
  ...[`-I${NODE_HEADERS}`, '-Inode_modules/node-addon-api'],
];

/**
 * If the command writes a rule for make to `output`.d, the files in that are inputs too.
 * @type {(output: string, inputs: string[], command: string[]) => Promise<void>}
 */
function make(output, inputs, [program, ...args]) {
  writeProjectFile(`${output}.command`, [basename(program), ...args].join(' '));
  return whenChanged(`${output}.stamp`, [`${output}.command`, ...inputs], async () => {
    writeProjectFile(`${output}.d`, '');
    await promisify(execFile)(program, [...args, '-o', output], { cwd: root });
    return prerequisitesIn(readFileSync(inRoot(`${output}.d`), 'utf8'));
  });
}

/** @type {(target: import('./targets.js').Target) => Promise<string>} the path of the library */
export async function compile({ platform, arch, name, addon, core, glue, extras, link }) {
  const folder = `.cache/prebuilds/${platform}-${arch}`;
  const sources = [...coreSources(ADDONS[addon], arch), ...glueOf(addon), ...extras];
  const macros = [ARCHITECTURES[arch]?.define ?? [], ...DEFINES]
    .flat()
    .map((macro) => `-D${macro}`);
  const flags = [...NODE_GYP_FLAGS, ...VISIBILITY, ...macros, '-Inative', '-c'];
  // With a section for each table, the linker can drop the copies of those that kernels share.
  const cFlags = [...C_FLAGS, '-fdata-sections'];
  /** @type {Record<string, string[]>} */
  const compilers = { '.S': core, '.c': [...core, ...cFlags], '.cc': [...glue, ...CXX_FLAGS] };
  /** @param {string} source */
  const objectOf = (source) =>
    `${folder}/${source.endsWith('.cc') ? name : 'core'}/${basename(source)}.o`;

  await onEachCore(sources, (source) => {
    const rule = ['-MMD', '-MF', `${objectOf(source)}.d`];
    const command = [...compilers[extname(source)], ...flags, ...rule, source];
    return make(objectOf(source), [source, 'package-lock.json'], command);
  });

  const library = `${folder}/${name}/${addon}.node`;
  await make(library, sources.map(objectOf), [...link, ...sources.map(objectOf)]);
  return library;
}
