// What follows from native/manifest.js: the units that are compiled, and the files of each build.
import { ARCHITECTURES, KERNELS, MODULES as MANIFEST } from '../../native/manifest.js';
import { OPERATIONS } from '../../native/operations.js';
import { filesUnder } from './project.js';

/** @typedef {import('../../native/manifest.js').Kernel} Kernel */

export const MODULES = Object.keys(MANIFEST);

/** @type {(module: string) => string} the name of the addon's file */
export const addonOf = (module) =>
  MANIFEST[module].methods ? 'fast_curves_methods' : 'fast_curves';

/** @type {Record<string, string[]>} the modules of each addon */
export const ADDONS = Object.fromEntries(
  MODULES.map(addonOf).map((addon) => [
    addon,
    MODULES.filter((module) => addonOf(module) === addon),
  ]),
);

/** Where node-gyp leaves them, the curves' first. */
export const BUILT_ADDONS = Object.keys(ADDONS).map((addon) => `build/Release/${addon}.node`);

/** @type {(arch: string | undefined) => Kernel[]} those of an addon, slowest first */
export const kernelsOn = (arch) =>
  KERNELS.filter((kernel) => [undefined, arch].includes(kernel.arch));

/** @type {(kernel: Kernel) => Kernel[]} its architecture's kernels, up to and including it */
const upTo = (kernel) =>
  kernelsOn(kernel.arch).slice(0, kernelsOn(kernel.arch).indexOf(kernel) + 1);

/** @type {(kernel: Kernel) => number} */
export const rankOf = (kernel) => (kernel.arch === 'wasm' ? 0 : upTo(kernel).length - 1);

/** @type {(kernel: Kernel) => string[]} */
export const needsOf = (kernel) => upTo(kernel).flatMap(({ needs = [] }) => needs);

/** @type {(module: string, kernel: Kernel) => string} the suffix of its build for that kernel */
export const buildOn = (module, kernel) =>
  upTo(kernel).findLast(({ suffix }) => suffix in MANIFEST[module].builds)?.suffix ?? 'portable';

/** Each C file that is compiled: a module on a kernel, or that build's code across lanes. */
export const UNITS = KERNELS.flatMap((kernel) =>
  Object.entries(MANIFEST).flatMap(([module, { builds, ...shared }]) => {
    if (!(kernel.suffix in builds)) return [];
    const build = { ...shared, ...builds[kernel.suffix], module, kernel };
    return (build.lanes ? [false, true] : [false]).map((acrossLanes) => {
      const name = `${module}_${acrossLanes ? 'lanes_' : ''}${kernel.suffix}`;
      return { ...build, acrossLanes, name, source: `native/generated/units/${name}.c` };
    });
  }),
);

/** @type {(module: string, suffix: string) => string[]} none, if it has no build for that kernel */
export const sourcesOf = (module, suffix) =>
  UNITS.filter((unit) => unit.module === module && unit.kernel.suffix === suffix).map(
    ({ source }) => source,
  );

/** @type {(arch: string | undefined, modules?: string[]) => string[]} */
export function assemblyOf(arch, modules = MODULES) {
  if (!arch || !ARCHITECTURES[arch]) return [];
  const folder = `native/asm/${ARCHITECTURES[arch].assembly}`;
  const starts = modules.map((module) => `${folder}/${MANIFEST[module].curve}`);
  return filesUnder(folder).filter(
    (file) => file.endsWith('.S') && starts.some((start) => file.startsWith(start)),
  );
}

/** @type {(modules: string[], arch: string | undefined) => string[]} an addon's C and assembly */
export const coreSources = (modules, arch) => [
  ...kernelsOn(arch).flatMap(({ suffix }) => modules.flatMap((name) => sourcesOf(name, suffix))),
  ...assemblyOf(arch, modules),
];

/** @type {(module: string) => { name: string, hasBatch: boolean, hasTiles: boolean }[]} */
export function operationsOf(module) {
  const { operations, tile } = MANIFEST[module];
  return Object.entries(OPERATIONS)
    .filter(([name, { family = name }]) => operations.includes(name) || operations.includes(family))
    .map(([name, { batch }]) => ({
      name,
      hasBatch: tile !== undefined && batch !== undefined,
      hasTiles: tile !== undefined && (batch === true || !!batch?.includes(module)),
    }));
}
