// The AVX-512 kernel on Bochs, beyond its builds in test/toolchains/matrix.js. `bochs-long` takes
// minutes, and is not for CI.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

const project = (name, folder) => ({
  root,
  resolve: { alias: { '#host': inRoot('test/toolchains/host.js') } },
  test: {
    name,
    include: [`${folder}/*.test.js`],
    env: { FAST_CURVES_BACKEND: 'native' },
    testTimeout: 1_800_000,
    hookTimeout: 300_000,
  },
});

export default defineConfig({
  root,
  test: {
    // The files share their folders of .cache.
    fileParallelism: false,
    projects: [project('bochs', 'test/bochs'), project('bochs-long', 'test/bochs/long')],
  },
});
