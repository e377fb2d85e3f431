// Installs the package as users do. Needs git, a C++ toolchain and a registry.
import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/project.js';

export default defineConfig({
  root,
  test: { include: ['test/install/*.test.js'], testTimeout: 600_000, hookTimeout: 600_000 },
});
