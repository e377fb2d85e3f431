// Checked builds of probe.c, and the layouts of limbs that the kernels document.
import { spawnSync } from 'node:child_process';
import { loadAddon } from '../../dist/backend/host-node.js';
import { Size, Slot } from '../../src-ts/backend/abi.ts';
import { compileWasm } from '../../wasm/compile.js';
import { hasAddon } from '../loading/child.js';
import { compileDriver, KERNELS } from '../toolchains/builds.js';
import { startRemote } from '../toolchains/remote.js';

export const P = 2n ** 127n - 1n;
export const mod = (n) => ((n % P) + P) % P;
export const PROBE =
  'encode add sub mul square scale squareParts double pointAdd roundTrip mulLanes'.split(' ');

const SOURCE = 'test/field/probe.c';
const CC = process.env.CC ?? 'cc';
const hasCompiler = process.platform === 'linux' && spawnSync(CC, ['--version']).status === 0;
const hasX64 =
  hasCompiler && hasAddon && loadAddon().kernels.some(({ name }) => name === 'x64-avx2');

async function startWasm() {
  const wasm = await compileWasm(SOURCE, 'fc_probe', ['-DFC_CHECKED', '-DPROBE_SIMD128']);
  const { exports } = (await WebAssembly.instantiate(wasm)).instance;
  const scratch = new Uint8Array(exports.memory.buffer, exports.scratch(), Size.scratch);
  return { scratch, call: exports.run, stop() {} };
}

const startNative = (name, flags) => async () => {
  const output = `.cache/probe-${name}`;
  const build = { compiler: CC, source: SOURCE, entry: 'fc_probe', output };
  return startRemote(await compileDriver({ ...build, flags: ['-O2', '-DFC_CHECKED', ...flags] }));
};

/** Runs a probe on two arrays of limbs. Gives the result's limbs, and its encoding if it has one. */
export function apply({ scratch, call }, name, a, b = a) {
  scratch.set(new Uint8Array(a.buffer), Slot.secret);
  scratch.set(new Uint8Array(b.buffer), Slot.point);
  if (call(PROBE.indexOf(name)) !== 0) throw new Error(`no probe ${name}`);
  const limbs = new a.constructor(scratch.slice(Slot.result, Slot.result + a.byteLength).buffer);
  const [w0, w1, w2, w3] = new BigUint64Array(scratch.slice(Slot.extra, Slot.extra + 32).buffer);
  return { limbs, encoded: [w0 | (w1 << 64n), w2 | (w3 << 64n)] };
}

/** `range(i)` is what a reduced limb may be. */
function layout(count, array, range) {
  const start = (i) => Math.ceil((127 * i) / count);
  const ranges = Array.from({ length: count }, (_, i) => range(i, 2 ** (start(i + 1) - start(i))));
  return { array, ranges, starts: ranges.map((_, i) => start(i)) };
}

export const LANES_16 = layout(10, Int16Array, (i, size) => {
  const slack = i < 2 ? 65 : 0;
  return [-size / 2 - slack, size / 2 - 1 + slack];
});

export const LANES_32 = layout(5, Int32Array, (i, size) => [0, size - 1 + (i === 1 ? 2 ** 11 : 0)]);

export const PROBES = {
  simd128: { available: true, start: startWasm },
  portable: {
    available: hasCompiler && /64/.test(process.arch),
    start: startNative('portable', []),
  },
  x64: {
    available: hasX64,
    start: startNative('x64', ['-DPROBE_X64', ...KERNELS['x64-avx2'].flags]),
  },
};
