// Which builds are tested, on which modules, and by which suites of suites.js.

import { MODULES as MANIFEST } from '../../../native/manifest.js';
import { SCHEDULE } from '../../../scripts/lib/addon.js';
import { MODULES } from '../../../scripts/lib/modules.js';
import {
  CLANG,
  canRun,
  cpuHas,
  GCC,
  hasKernel,
  isEmulated,
  KERNELS,
  POISON_FLAGS,
  TAINT_FLAGS,
} from './builds.js';

const COMPILERS = { gcc: GCC, clang: CLANG };

const CHECKED = ['-O1', '-DFC_CHECKED'];
const SANITIZE = ['-g1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
const FLAGS = {
  O0: ['-O0'],
  O1: ['-O1'],
  O2: ['-O2'],
  O3: ['-O3'],
  Os: ['-Os'],
  checked: CHECKED,
  // Instrumented, some loops cannot be unrolled as they ask.
  sanitized: [...CHECKED, ...SANITIZE, '-Wno-pass-failed'],
  poisoned: ['-O2', ...POISON_FLAGS],
};

// A run is a check that the driver makes of every call, and the suites that make the calls.
const VECTORS = { plain: ['vectors'] };
const BOUNDS = { plain: ['vectors', 'secrets'] };
const PROPERTIES = { plain: ['vectors', 'secrets', 'properties'] };
const WIPING = { stack: ['vectors', 'secrets'] };
const TAINT = { leak: ['secrets'] };
const TRACED = { ...WIPING, trace: ['secrets'] };
const POISON = { poison: ['secrets'] };

// The B-curves and the methods take most of the time, so most builds leave them out.
const ALL = () => true;
const CURVES = (module) => !MANIFEST[module].methods;
const QUICK = (module) => CURVES(module) && !/^b\d/.test(module);

// A plan is rows of compiler, level, runs and modules.
const byBoth = (...row) => Object.keys(COMPILERS).map((family) => [family, ...row]);

const optimised = (runs) => ['O2', 'O3', 'Os'].flatMap((level) => byBoth(level, runs, ALL));

/** The kernels share these out, so that each compiler is seen at each level. */
const barely = (atO0, atO1) => [
  [atO0, 'O0', VECTORS, QUICK],
  [atO1, 'O1', VECTORS, QUICK],
];

const WATCHED = { ...WIPING, ...TAINT };
const poisoned = ['clang', 'poisoned', POISON, ALL];

// gcc's optimised builds for Arm are the prebuilt addons', which constant-time/qemu/prebuilds.test.js checks.
const armPortable = [['clang', 'O2', TRACED, QUICK]];
const arm = [
  ['clang', 'O0', VECTORS, QUICK],
  ['clang', 'O3', TRACED, ALL],
  ['gcc', 'checked', PROPERTIES, QUICK],
];

const PLANS = {
  portable: [
    ...barely('gcc', 'clang'),
    ...optimised(WATCHED),
    ['clang', 'sanitized', BOUNDS, QUICK],
    ['clang', 'checked', PROPERTIES, QUICK],
  ],
  // The source of ARMv7's and wasm's fields. Those builds are traced, and test/robustness/fuzz sanitizes it.
  'portable-32': [['clang', 'checked', PROPERTIES, QUICK]],
  'x64-avx2': [
    ...barely('clang', 'gcc'),
    ...optimised(WATCHED),
    ['gcc', 'sanitized', BOUNDS, QUICK],
    ['clang', 'sanitized', PROPERTIES, ALL],
  ],
  'x64-vpclmul': [
    ['gcc', 'O0', VECTORS, QUICK],
    ...optimised(WATCHED),
    ['clang', 'sanitized', BOUNDS, ALL],
    ...(cpuHas('vpclmulqdq') ? [poisoned] : []),
  ],
  'x64-avx512': canRun('x64-avx512')
    ? [...optimised(WIPING), ['clang', 'sanitized', BOUNDS, ALL], poisoned]
    : byBoth('O3', { stack: ['secrets'] }, ALL), // on Bochs, where the vectors are slow
  // Its frames are not the real kernel's, so wiping is not checked.
  'x64-avx512-model': [
    ...optimised({ ...VECTORS, ...TAINT }),
    ['clang', 'checked', PROPERTIES, ALL],
  ],
  'simd128-on-sse2': [], // for the fuzzer alone
  'portable-armv7': armPortable,
  'portable-arm64': armPortable,
};

/** The binary curves' narrow code is tested in `simd128-checked` and `portable-armv7`. */
const differs = (module, kernel) =>
  kernel === 'portable-32' ? /^(fourq|ted127|e331)/.test(module) : hasKernel(module, kernel);

function describeBuild(kernel, [family, level, runs, isWanted]) {
  const name = `${kernel}-${family}-${level}`;
  const flags = [
    ...FLAGS[level],
    ...(level === 'O3' && family === 'gcc' ? SCHEDULE : []),
    ...(runs.leak ? TAINT_FLAGS : []),
  ];
  const modules = MODULES.filter((module) => differs(module, kernel) && isWanted(module));
  const output = `.cache/${name}/driver`;
  return { name, kernel, level, compiler: COMPILERS[family], flags, modules, runs, output };
}

/** A new kernel of the manifest gets these builds, until it has a plan of its own. */
const planOf = (kernel) =>
  PLANS[kernel] ??
  (isEmulated(kernel) ? arm : [...optimised(WATCHED), ['clang', 'sanitized', PROPERTIES, ALL]]);

export const BUILDS = Object.keys(KERNELS)
  .flatMap((kernel) => planOf(kernel).map((row) => describeBuild(kernel, row)))
  .filter(({ modules }) => modules.length > 0);
