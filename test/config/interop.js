// Live exchanges with other implementations. Needs cargo, and crates.io the first time.
import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  test: { include: ['test/interop/*.test.js'], testTimeout: 120_000, hookTimeout: 600_000 },
});
