// The list of mutants against the sources; or, for test/mutation/run.js, the API's tests on a DRIVER.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';

const list = { root, test: { name: 'mutants', include: ['test/mutation/*.test.js'] } };

const driver = {
  root,
  resolve: { alias: { '#host': inRoot('test/toolchains/host.js') } },
  test: {
    name: 'driver',
    include: ['test/mutation/driver-suites.js'],
    env: { FAST_CURVES_BACKEND: 'native' },
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
};

export default defineConfig(process.env.DRIVER ? driver : list);
