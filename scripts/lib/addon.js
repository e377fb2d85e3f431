// What the local build of the addon and the prebuilt ones share.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const ADDON_INPUTS = ['native'];

/** Where Node's headers and its npm are, in most installations. */
export const NODE_PREFIX = resolve(process.execPath, '../..');

/** gcc interleaves independent products only when asked to, which gains 7% on GLS254. */
export const SCHEDULE = ['-fschedule-insns', '-fsched-pressure'];

export const VISIBILITY = ['-fvisibility=hidden'];
export const C_FLAGS = ['-std=c11'];

export const DEFINES = [
  'FC_THREADS',
  'FC_SHARE_TABLES',
  'NAPI_VERSION=8',
  'NAPI_DISABLE_CPP_EXCEPTIONS',
  // A worker that is being terminated cannot throw, which must not abort the process.
  'NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS',
];

/** @type {(addon: string) => string[]} its sources besides the core's */
export const glueOf = (addon) => [
  ...['addon.cc', 'pool.cc', 'kernels.c'].map((file) => `native/addon/${file}`),
  ...(addon === 'fast_curves_methods' ? ['native/methods/pair.cc'] : []),
  `native/generated/addons/${addon}.c`,
];

/** @type {(command: string, query?: string) => boolean} */
export const isMissing = (command, query = '--version') =>
  spawnSync(`${command} ${query}`, { shell: true }).status !== 0;

/**
 * The folder in which src-ts/backend/host-node.ts looks.
 * @type {(system: import('./stamp.js').System, addon: string) => string}
 */
export const prebuildsOf = ({ platform, arch }, addon) =>
  `prebuilds/${platform}-${arch}${addon === 'fast_curves' ? '' : '/methods'}`;
