// The curves and the kernels. Every list of them comes from this file: the sources that are
// compiled, the addon's table, its self-tests and the tests' matrices. Run `npm run generate` after
// a change. docs/internals/recipes.md says how to add either.

/**
 * @typedef {object} Kernel
 * @property {string} name as `getBackend().kernel` gives it
 * @property {string} suffix in the names of files and symbols, and for KERNEL_IS in C
 * @property {string} [arch] a key of ARCHITECTURES, or `wasm`. The portable kernel runs on any.
 * @property {string[]} [needs] features of the CPU, beyond those of the kernel before it. They have
 *   the compilers' names, and addon/cpu/features.h lists them.
 */

/**
 * An architecture's kernels are listed slowest first, and that order is their rank. Where a module
 * has no build for a kernel, it uses its build for the nearest slower one.
 * @type {Kernel[]}
 */
export const KERNELS = [
  { name: 'portable', suffix: 'portable' },
  { name: 'simd128', suffix: 'simd128', arch: 'wasm' },
  { name: 'armv7-neon', suffix: 'armv7', arch: 'arm', needs: ['neon'] },
  { name: 'arm64-neon', suffix: 'arm64', arch: 'arm64', needs: ['neon'] },
  { name: 'arm64-pmull', suffix: 'pmull', arch: 'arm64', needs: ['pmull', 'sha2'] },
  { name: 'x64-avx2', suffix: 'x64', arch: 'x64', needs: ['avx2', 'bmi', 'bmi2', 'pclmul'] },
  { name: 'x64-vpclmul', suffix: 'vpclmul', arch: 'x64', needs: ['vpclmulqdq', 'sha'] },
  {
    name: 'x64-avx512',
    suffix: 'avx512',
    arch: 'x64',
    needs: ['avx512f', 'avx512vl', 'avx512bw', 'avx512dq', 'avx512ifma'],
  },
];

/**
 * Keyed by `process.arch`: the macro that names the architecture to the addon's C, the folder under
 * asm/, and the target that cross compilers know. A file of assembly belongs to the curve that its
 * name starts with.
 * @type {Record<string, { define: string, assembly: string, triple: string }>}
 */
export const ARCHITECTURES = {
  x64: { define: 'FC_X64', assembly: 'x64', triple: 'x86_64-linux-gnu' },
  arm64: { define: 'FC_ARM64', assembly: 'arm64', triple: 'aarch64-linux-gnu' },
  arm: { define: 'FC_ARMV7', assembly: 'armv7', triple: 'arm-linux-gnueabihf' },
};

/**
 * One module on one kernel. It may override the module's four numbers.
 * @typedef {object} Build
 * @property {number} [stack] bytes that are wiped after a single call. No operation that sees a
 *   secret may use more in an optimised build, and the tests search the stack to show it.
 * @property {number} [batchStack] the same after a batch
 * @property {number} [tile] items of a batch that are worked on together; a multiple of the lanes
 * @property {number} [cost] about how many microseconds a multiplication takes on a server's core.
 *   Async calls divide their work by it, so a factor of two does not matter.
 * @property {number} [lanes] if given, the module's `lanesHeader` is compiled too, in so many lanes
 * @property {number} [selfTestItems] the shortest batch that runs this build's vector code
 */

/**
 * A curve's operations, which are compiled together: to one wasm file, and once for each kernel of
 * the addon.
 * @typedef {object} Module
 * @property {string} curve names its folder under generated/, and is for CURVE_IS in C
 * @property {boolean} [methods] it is study code, only for `fast-curves/methods` and its addon
 * @property {string[]} headers define its operations
 * @property {string} [lanesHeader]
 * @property {string[]} operations families or single names, from operations.js
 * @property {{ secret_key: number, public_key: number, shared_secret: number, signature?: number }} [lengths]
 *   in bytes, for include/fast_curves.h
 * @property {[operation: string, variant?: number]} selfTest the addon's known-answer test
 * @property {number} stack
 * @property {number} [batchStack]
 * @property {number} [tile] without it, there are no batches
 * @property {number} [cost]
 * @property {string[]} [wasmFlags]
 * @property {Record<string, Build>} builds by the kernel's suffix
 */

const GROUP_HEADERS = ['protocol/coordinates.h', 'protocol/expand.h', 'protocol/sum_vartime.h'];

// With lanes, the wasm holds the curve twice. Inlining and vectorising only what is written so
// makes the file an eighth smaller, and no slower.
const TWO_UNITS = ['-fno-inline-functions', '-fno-vectorize'];

/** @type {(curve: string, bytes: number, cost: number) => Module} */
const nist = (curve, bytes, cost) => ({
  curve,
  lengths: { secret_key: bytes, public_key: bytes + 1, shared_secret: bytes, signature: 2 * bytes },
  headers: [...GROUP_HEADERS, 'protocol/nist_batch.h'],
  operations: ['exchange', 'signature', 'group', 'convertKeyVartime'],
  selfTest: ['multiply'],
  ...{ stack: 12288, batchStack: 32768, tile: 16, cost },
  builds: {
    portable: {},
    simd128: {},
    x64: { cost: cost / 12 },
    vpclmul: { cost: cost / 12 }, // for the instructions of SHA-256, which those CPUs have too
    pmull: { cost: cost / 6 },
  },
});

/** @type {(curve: string) => Module} */
const nistMethods = (curve) => ({
  curve,
  methods: true,
  headers: ['methods/nist.h'],
  operations: ['multiply', 'multiplyVartime'],
  selfTest: ['multiply', 0x47], // the ladder, with the switches of the curve's own module
  stack: 24576,
  builds: { portable: {}, simd128: {}, x64: {}, pmull: {} },
});

/** @type {Record<string, Module>} */
export const MODULES = {
  fourq: {
    curve: 'fourq',
    lengths: { secret_key: 32, public_key: 32, shared_secret: 32, signature: 64 },
    headers: ['protocol/fourq.h', ...GROUP_HEADERS],
    lanesHeader: 'protocol/edwards_work.h',
    operations: [
      'exchange',
      'signature',
      'schnorr',
      'group',
      'hashing',
      'exchangeExpanded',
      'mapToCurve',
      'multiplyByHalfComb',
      'xof',
    ],
    selfTest: ['multiply'],
    ...{ stack: 8192, batchStack: 32768, tile: 32, cost: 28 },
    wasmFlags: TWO_UNITS,
    builds: {
      portable: {},
      simd128: { lanes: 4, batchStack: 40960 },
      armv7: { selfTestItems: 4 },
      arm64: { lanes: 4, selfTestItems: 4, stack: 6144, batchStack: 40960 },
      x64: { lanes: 4, selfTestItems: 4, stack: 6144, batchStack: 40960, cost: 9 },
      avx512: { lanes: 8, selfTestItems: 4, batchStack: 61440, cost: 5 },
    },
  },

  ted127: {
    curve: 'ted127',
    lengths: { secret_key: 32, public_key: 32, shared_secret: 32, signature: 64 },
    headers: ['protocol/ted127.h', ...GROUP_HEADERS],
    lanesHeader: 'protocol/edwards_work.h',
    operations: ['exchange', 'signature', 'schnorr', 'group'],
    selfTest: ['multiply'],
    ...{ stack: 8192, batchStack: 32768, tile: 32, cost: 35 },
    wasmFlags: TWO_UNITS,
    builds: {
      portable: {},
      simd128: { lanes: 4, batchStack: 40960 },
      armv7: {},
      arm64: {},
      x64: { lanes: 4, selfTestItems: 4, batchStack: 40960, cost: 11 },
      avx512: { lanes: 8, selfTestItems: 4, batchStack: 61440, cost: 7 },
    },
  },

  ted127_methods: {
    curve: 'ted127',
    methods: true,
    headers: ['methods/ted127.h'],
    operations: ['multiply', 'multiplyBase', 'multiplyVartime'],
    selfTest: ['multiply'],
    stack: 12288,
    builds: { portable: {}, simd128: {}, armv7: {}, arm64: {}, x64: {} },
  },

  gls254: {
    curve: 'gls254',
    lengths: { secret_key: 32, public_key: 32, shared_secret: 32, signature: 48 },
    headers: ['protocol/gls254_batch.h', 'protocol/gls254_hash.h', ...GROUP_HEADERS],
    operations: [
      ...['exchange', 'signature', 'schnorr', 'group'],
      ...['exchangeExpanded', 'signSeed', 'hashing', 'hashToCurve'],
    ],
    selfTest: ['multiply'],
    // A tile's tables lie on the stack. Twice as many items would gain only 3% in the addon.
    ...{ stack: 8192, batchStack: 122880, tile: 128, cost: 120 },
    builds: {
      portable: { stack: 16384, batchStack: 163840 },
      simd128: { stack: 12288, batchStack: 245760, tile: 256 },
      pmull: { selfTestItems: 12, cost: 10 },
      x64: { selfTestItems: 12, cost: 6 },
      vpclmul: { selfTestItems: 12, stack: 6144, cost: 4 },
      avx512: { selfTestItems: 12, cost: 3 },
    },
  },

  gls254_methods: {
    curve: 'gls254',
    methods: true,
    headers: ['methods/gls254.h'],
    operations: ['multiply'],
    selfTest: ['multiply', 0x23], // 2DT of width 3
    stack: 12288,
    builds: { portable: {}, simd128: {}, pmull: {}, x64: {}, vpclmul: {} },
  },

  b233: nist('b233', 30, 216),
  b233_methods: nistMethods('b233'),
  b409: nist('b409', 52, 960),
  b409_methods: nistMethods('b409'),

  e331: {
    curve: 'e331',
    lengths: { secret_key: 32, public_key: 43, shared_secret: 42 },
    headers: ['protocol/e331_ecdh.h', 'protocol/expand.h'],
    operations: ['exchange', 'multiplyByChain'],
    selfTest: ['exchange'],
    ...{ stack: 2560, batchStack: 6144, tile: 16, cost: 110 },
    builds: { portable: {}, simd128: {}, arm64: {}, x64: { cost: 40 } },
  },
};
