// What follows secrets outside test/toolchains/matrix.js: the shipped wasm and the prebuilt addons'
// code. Also that the traces under qemu find planted leaks, DIT, and the timing test's statistics.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

const project = (name, files, env, alias = {}) => ({
  root,
  resolve: { alias },
  test: {
    name,
    include: [`test/${files}.test.js`],
    env,
    testTimeout: 1_800_000,
    hookTimeout: 300_000,
  },
});

const onDrivers = (name, files) =>
  project(
    name,
    files,
    { FAST_CURVES_BACKEND: 'native' },
    { '#host': inRoot('test/toolchains/host.js') },
  );

export default defineConfig({
  root,
  test: {
    maxWorkers: '100%',
    projects: [
      project('wasm', 'wasm-trace/*', { FAST_CURVES_BACKEND: 'wasm', WASM_FOLDER: 'dist/wasm' }),
      project('statistics', 'timing/*'),
      onDrivers('planted-traces', 'trace/planted'),
      onDrivers('prebuilt-traces', 'trace/prebuilds'),
      onDrivers('dit', 'dit/dit'),
    ],
  },
});
