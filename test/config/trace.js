// Traces under qemu: that they find planted leaks, and those of the prebuilt addons' code. The
// traces of the Arm builds are a check of test/toolchains/matrix.js. Also AArch64's DIT.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

const project = (name, file) => ({
  root,
  resolve: { alias: { '#host': inRoot('test/toolchains/host.js') } },
  test: {
    name,
    include: [`test/${file}.test.js`],
    env: { FAST_CURVES_BACKEND: 'native' },
    testTimeout: 1_800_000,
    hookTimeout: 300_000,
  },
});

export default defineConfig({
  root,
  test: {
    maxWorkers: '100%',
    projects: [
      project('planted-traces', 'trace/planted'),
      project('prebuilt-traces', 'trace/prebuilds'),
      project('dit', 'dit/dit'),
    ],
  },
});
