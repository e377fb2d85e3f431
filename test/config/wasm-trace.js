// The shipped wasm, instrumented to show what depends on secrets, and the statistics of test/timing.
// WASM=emscripten takes that build of the wasm.
import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/project.js';
import { EMSCRIPTEN_WASM } from '../../wasm/emscripten.js';
import emscripten from './emscripten.js';

const onEmscripten = process.env.WASM === 'emscripten';

export default defineConfig({
  root,
  resolve: onEmscripten ? emscripten.resolve : {},
  test: {
    include: [
      `test/${onEmscripten ? 'wasm-trace/{taint,traces}' : '{wasm-trace,timing}/*'}.test.js`,
    ],
    env: { FAST_CURVES_BACKEND: 'wasm', WASM_FOLDER: onEmscripten ? EMSCRIPTEN_WASM : 'dist/wasm' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
