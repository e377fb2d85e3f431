// Proofs of the kernels' limb bounds. Needs clang.
import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  test: { include: ['test/bounds/**/*.test.js'], testTimeout: 120_000 },
});
