// Short, seeded runs of libFuzzer and of the comparison of backends. Needs Linux on x64 with AVX2,
// clang with its runtime libraries, and the addon.
import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  test: { include: ['test/fuzz/*.test.js'], maxWorkers: '100%', testTimeout: 300_000 },
});
