// Every suite of tests. `npm test` runs the first, and `npm test -- --mode NAME` another.
// docs/internals/checks.md says what each one needs, and how long it takes.
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { defineConfig } from 'vitest/config';
import { inRoot, root } from './scripts/lib/project.js';

/** Vite would bundle a plain import, and every suite would then need what any one of them needs. */
const load = (path) => import(pathToFileURL(inRoot(path)).href);

/** `files` are patterns under test/, without the ending. `test` has vitest's own options. */
const project = (name, files, { alias = {}, server, ...test } = {}) => ({
  root,
  server,
  resolve: { alias },
  // Without the first, Vite would take the CommonJS build, in which it replaces no alias.
  ssr: { resolve: { conditions: ['module-sync', 'node'] } },
  test: {
    name,
    include: [files].flat().map((file) => `test/${file}.test.js`),
    // Only a hang should reach these.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    ...test,
  },
});

/** The package calls a core that runs in another process: see platforms/toolchains/host.js. */
const onDriver = (name, files, env = {}) =>
  project(name, files, {
    env: { FAST_CURVES_BACKEND: 'native', ...env },
    alias: { '#host': inRoot('test/platforms/toolchains/host.js') },
  });

const onKernel = (kernel, files, options) =>
  project(kernel, files, {
    env: {
      FAST_CURVES_BACKEND: kernel === 'simd128' ? 'wasm' : 'native',
      FAST_CURVES_KERNEL: kernel,
    },
    setupFiles: ['test/api/expect-kernel.js'],
    ...options,
  });

/** Points the tests' imports at an installed copy of the package. */
const installedIn = (dist) => [
  { find: /^fast-curves$/, replacement: `${dist}/index.js` },
  { find: /^fast-curves\/(\w+)$/, replacement: `${dist}/$1.js` },
];

async function nativeKernels(dist) {
  const { loadAddon } = await load(`${dist}/backend/host-node.js`);
  return loadAddon().kernels.map(({ name }) => name);
}

/** The files of a kernel share one process, and so what the models have computed. */
const shared = { isolate: false };

const addonKernels = () =>
  nativeKernels(inRoot('dist')).catch((error) => {
    console.log(`Testing wasm only, because ${error.message}.`);
    return [];
  });

/** All of the API's tests on what a user gets here, and the vectors on the slower kernels. */
async function everyday() {
  const [fastest, ...slower] = (await addonKernels()).toReversed();
  return [
    ...['simd128', ...(fastest ? [fastest] : [])].map((kernel) =>
      onKernel(kernel, 'api/{,node/}*', shared),
    ),
    ...slower.map((kernel) => onKernel(kernel, 'api/*-vectors', shared)),
    project('once', [
      'api/compatibility/*',
      'robustness/loading/*',
      'robustness/mutation/mutants',
      'programs/*',
    ]),
  ];
}

/** The API's tests on the slower kernels, the fields on every kernel, and the models. */
async function arithmetic() {
  const { testsOfReplacedBuilds } = await load('test/api/curves.js');
  const kernels = await addonKernels();
  return [
    ...kernels
      .slice(0, -1)
      .map((kernel, i) =>
        onKernel(kernel, `api/{,node/}${testsOfReplacedBuilds(kernel, kernels.slice(i + 1))}`),
      ),
    project('once', ['model/*', 'arithmetic/field/*']),
  ];
}

const wasmTraces = () =>
  project('wasm', 'constant-time/wasm/*', {
    env: { FAST_CURVES_BACKEND: 'wasm', WASM_FOLDER: 'dist/wasm' },
  });

const addonTraces = () => onDriver('addon-traces', 'constant-time/qemu/addon');

/** Each gives its projects, or vitest's options with `projects` among them. */
const SUITES = {
  test: everyday,
  arithmetic,

  check: async () => [...(await everyday()), wasmTraces(), addonTraces()],

  'constant-time': () => [
    wasmTraces(),
    addonTraces(),
    project('statistics', 'constant-time/timing/*'),
    onDriver('planted-traces', 'constant-time/qemu/planted'),
    onDriver('prebuilt-traces', 'constant-time/qemu/prebuilds'),
    onDriver('dit', 'constant-time/dit/*'),
  ],

  async toolchains() {
    const { BUILDS } = await load('test/platforms/toolchains/matrix.js');
    const { CHECKED_WASM } = await load('test/platforms/toolchains/checked-wasm.js');
    const projects = [
      ...BUILDS.map(({ name }) => onDriver(name, 'platforms/toolchains/build', { BUILD: name })),
      onDriver('planted', 'platforms/toolchains/planted'),
      onDriver('conventions', 'platforms/toolchains/conventions'),
      project('others', 'platforms/toolchains/{assembly,detection,headers,library,old-cpu}'),
      project('probes', 'arithmetic/field/*', { env: { PROBES: 'foreign' } }),
      project('simd128-checked', 'api/{fourq*,qubic*,ted127*,e331*,gls254*,batches,*-vectors}', {
        env: { FAST_CURVES_BACKEND: 'wasm' },
        globalSetup: 'test/platforms/toolchains/checked-wasm.js',
        alias: { '#wasm': inRoot(CHECKED_WASM) },
      }),
    ];
    // A file of probes may have no foreign kernel, and a file of several curves none of a build's.
    for (const { test } of projects) test.passWithNoTests = true;
    return projects;
  },

  bounds: () => [project('bounds', 'arithmetic/bounds/**/*')],
  endurance: () => [project('endurance', 'robustness/endurance/*')],
  fuzz: () => [project('fuzz', 'robustness/fuzz/*')],
  install: () => [project('install', 'platforms/install/*')],
  interop: () => [project('interop', 'api/interop/*')],
  page: () => [project('page', 'programs/page/*', { expect: { poll: { timeout: 100_000 } } })],

  runtimes: () => [
    project('runtimes', 'platforms/runtimes/*', {
      globalSetup: 'test/platforms/runtimes/support/setup.js',
    }),
  ],

  // The files of these two share their folders of .cache.
  bochs: () => ({ projects: [onDriver('bochs', 'platforms/bochs/*')], fileParallelism: false }),
  'bochs-long': () => ({
    projects: [onDriver('bochs-long', 'platforms/bochs/long/*')],
    fileParallelism: false,
  }),

  /** For robustness/mutation/run.js, which compiles the driver. */
  mutant: () => [onDriver('driver', 'robustness/mutation/on-driver')],

  async browser() {
    const { playwright } = await import('@vitest/browser-playwright');
    const { launchOptions } = await load('bench/page/chromium.js');
    const browser = {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium' }],
    };
    // Isolation gives the page a SharedArrayBuffer.
    const headers = {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    };
    const server = { headers, watch: null };
    return [project('browser', ['api/*', 'platforms/browser/*'], { browser, server })];
  },

  async emscripten() {
    const { EMSCRIPTEN_WASM } = await load('wasm/emscripten.js');
    const files = [
      '{api,platforms/emscripten}/*',
      'robustness/loading/memory',
      'constant-time/wasm/{taint,traces}',
    ];
    const replacement = inRoot(`${EMSCRIPTEN_WASM}/$1.base64.js`);
    const env = { FAST_CURVES_BACKEND: 'wasm', WASM_FOLDER: EMSCRIPTEN_WASM };
    return [
      project('emscripten', files, { env, alias: [{ find: /^#wasm\/(\w+)$/, replacement }] }),
    ];
  },

  async prebuilds() {
    const { INSTALLED } = await load('test/platforms/prebuilds/setup.js');
    const alias = installedIn(`${INSTALLED}/dist`);
    const projects = [
      onKernel('arm64-pmull', 'platforms/prebuilds/vectors', { alias }),
      // Threads stay in this Node, which can start others.
      project('host', 'platforms/prebuilds/{formats,loading,running}', { pool: 'threads' }),
    ];
    return { projects, globalSetup: 'test/platforms/prebuilds/setup.js' };
  },

  /** For .github/test-tarball.sh. It throws if no addon loads, where the package would use wasm. */
  async tarball() {
    const folder = realpathSync(inRoot('.cache/app/node_modules/fast-curves/dist'));
    const dist = folder.replaceAll('\\', '/');
    return [...(await nativeKernels(dist)), 'simd128'].map((kernel) =>
      onKernel(kernel, 'api/{*-vectors,batches-jobs}', { alias: installedIn(dist) }),
    );
  },
};

export default defineConfig(async ({ mode }) => {
  if (!(mode in SUITES)) throw new Error(`--mode must be one of ${Object.keys(SUITES).join(', ')}`);
  const suite = await SUITES[mode]();
  return {
    root,
    // A watcher would follow Wine's link from .cache to the whole file system.
    server: { watch: null },
    test: { maxWorkers: '100%', ...(Array.isArray(suite) ? { projects: suite } : suite) },
  };
});
