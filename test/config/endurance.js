// The snapshots, and the small version of the soak. Both belong in the `once` project.
import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  test: { include: ['test/{compatibility,endurance}/*.test.js'], testTimeout: 120_000 },
});
