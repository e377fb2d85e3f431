// The API's tests and the search for leaks on the wasm that Emscripten built, and the example that
// links the core into C.
import { defineConfig } from 'vitest/config';
import { inRoot, root } from '../../scripts/lib/project.js';
import { EMSCRIPTEN_WASM } from '../../wasm/emscripten.js';

const alias = [{ find: /^#wasm\/(\w+)$/, replacement: inRoot(`${EMSCRIPTEN_WASM}/$1.base64.js`) }];

export default defineConfig({
  root,
  resolve: { alias },
  test: {
    include: [
      'test/{api,emscripten}/*.test.js',
      'test/loading/memory.test.js',
      'test/wasm-trace/{taint,traces}.test.js',
    ],
    env: { FAST_CURVES_BACKEND: 'wasm', WASM_FOLDER: EMSCRIPTEN_WASM },
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
  },
});
