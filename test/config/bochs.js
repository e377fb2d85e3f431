// What only Bochs can show of the AVX-512 kernel. Its builds in test/toolchains/matrix.js run there too.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  resolve: { alias: { '#host': inRoot('test/toolchains/host.js') } },
  test: {
    include: ['test/bochs/*.test.js'],
    env: { FAST_CURVES_BACKEND: 'native' },
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
