// The prebuilt addons, and the commands that build each.
import { spawnSync } from 'node:child_process';
import { ARCHITECTURES } from '../../native/manifest.js';
import { isMissing, SCHEDULE } from '../lib/addon.js';
import { ADDONS } from '../lib/modules.js';

/**
 * @typedef {object} Target
 * @property {string} platform as in `process`
 * @property {string} arch as in `process`
 * @property {string} name of the file. Those of one platform and arch are tried in sorted order.
 * @property {string} addon a key of ADDONS
 * @property {string[]} core compiles C and assembly
 * @property {string[]} glue compiles C++
 * @property {string[]} extras C++ files beyond those that node-gyp compiles
 * @property {string[]} link
 */

export const ZIG = process.env.ZIG || 'zig';

/**
 * A symbol that is bound lazily would spill registers below the stack that is wiped. The library
 * stays loaded when the last worker that uses it ends, since zig links no code to unregister its
 * exit handlers.
 */
const LINK_ELF = ['-shared', '-s', '-Wl,-z,now', '-Wl,-z,nodelete', '-Wl,--gc-sections'];
const LINK_MACH_O = ['-shared', '-Wl,-undefined,dynamic_lookup', '-Wl,-dead_strip'];

/** @type {(compiler: string) => string[]} */
function withSchedule(compiler) {
  const { status } = spawnSync(compiler, ['-Werror', ...SCHEDULE, '-E', '-xc', '/dev/null']);
  return status === 0 ? [compiler, ...SCHEDULE] : [compiler];
}

/** @type {(arch: string) => string | undefined} */
function linuxGcc(arch) {
  const own = process.platform === 'linux' && process.arch === arch ? ['gcc'] : [];
  return [`${ARCHITECTURES[arch].triple}-gcc`, ...own].find((name) => !isMissing(name));
}

/** @type {(target: Omit<Target, 'addon'>) => Target[]} */
const forEachAddon = (target) => Object.keys(ADDONS).map((addon) => ({ ...target, addon }));

/** @type {(platform: string, arch: string, name: string, triple: string) => Target[]} */
function byZig(platform, arch, name, triple) {
  // zig turns off what the CPU lacks, and no function's target attribute turns evex512 on again.
  const flags = ['-target', triple, `-mcpu=baseline${arch === 'x64' ? '+evex512' : ''}`, '-g0'];
  // On Linux, the core is as node-gyp would build it: the kernels are tuned and timed with gcc.
  const gcc = platform === 'linux' && linuxGcc(arch);
  const link = { linux: LINK_ELF, darwin: [...LINK_MACH_O, '-s'] }[platform] ?? ['-shared', '-s'];
  const windows = platform === 'win32';
  return forEachAddon({
    platform,
    arch,
    name,
    core: gcc ? withSchedule(gcc) : [ZIG, 'cc', ...flags],
    glue: [
      ...[ZIG, 'c++', ...flags, '-fvisibility-global-new-delete=force-hidden'],
      '-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS',
      ...(windows ? ['-DNAPI_EXTERN='] : []),
    ],
    extras: ['native/addon/runtime.cc', ...(windows ? ['native/addon/windows.cc'] : [])],
    link: [ZIG, 'cc', ...flags, ...link],
  });
}

/**
 * These targets need no newer a system than Node 20 does. Those for Linux serve musl too: its loader
 * takes glibc's library names for its own, and they call only what both libraries have alike.
 */
export const crossTargets = () =>
  [
    byZig('linux', 'x64', 'linux', 'x86_64-linux-gnu.2.17'),
    byZig('win32', 'x64', 'mingw', 'x86_64-windows-gnu'),
    byZig('linux', 'arm64', 'linux', 'aarch64-linux-gnu.2.17'),
    byZig('linux', 'arm', 'linux', 'arm-linux-gnueabihf.2.17'),
    byZig('darwin', 'arm64', 'macos', 'aarch64-macos.11.0'),
    byZig('darwin', 'x64', 'macos', 'x86_64-macos.10.15'),
  ].flat();

/**
 * For this machine, by its own compilers, where zig made none. It needs libraries as new as this
 * machine's.
 * @returns {Target[]}
 */
export function hostTargets() {
  const { platform, arch, env } = process;
  const cxx = env.CXX ?? 'c++';
  const link = platform === 'darwin' ? [...LINK_MACH_O, '-Wl,-bind_at_load'] : LINK_ELF;
  return forEachAddon({
    platform,
    arch,
    name: 'system',
    core: withSchedule(env.CC ?? (platform === 'linux' ? linuxGcc(arch) : undefined) ?? 'cc'),
    glue: [cxx],
    extras: [],
    link: [cxx, '-pthread', ...link],
  });
}
