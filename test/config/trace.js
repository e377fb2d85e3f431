// That traces under qemu find planted leaks, the traces of the prebuilt addons' code, and DIT. The
// traces of the Arm builds are a check of test/toolchains/matrix.js.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  resolve: { alias: { '#host': inRoot('test/toolchains/host.js') } },
  test: {
    include: ['test/{trace,dit}/*.test.js'],
    env: { FAST_CURVES_BACKEND: 'native' },
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
