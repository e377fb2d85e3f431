// The project `driver` is for test/mutation/run.js, which names a driver to run it on.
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

export default defineConfig({ root, test: { projects: [process.env.DRIVER ? driver : list] } });
