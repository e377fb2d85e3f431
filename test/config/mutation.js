// For test/mutation/run.js: the API's tests on a DRIVER.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  resolve: { alias: { '#host': inRoot('test/toolchains/host.js') } },
  test: {
    name: 'driver',
    include: ['test/mutation/driver-suites.js'],
    env: { FAST_CURVES_BACKEND: 'native' },
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
