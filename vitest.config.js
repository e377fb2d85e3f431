// `npm test`: the API's tests once for every backend and kernel at hand, and the rest once.
import { defineConfig } from 'vitest/config';
import { loadAddon } from './dist/backend/host-node.js';

function nativeKernels() {
  try {
    return loadAddon().kernels.map(({ name }) => name);
  } catch (error) {
    console.log(`Testing wasm only, because ${error.message}.`);
    return [];
  }
}

/** A kernel that runs another's very functions for most curves repeats only their vectors. */
const OWN_CODE = {
  'x64-vpclmul': '{gls254*,batches,methods*,bytes,*-vectors}',
  'x64-avx512': '{fourq*,qubic*,gls254*,batches,methods*,bytes,*-vectors}',
  'armv7-neon': '{fourq*,qubic*,ted127*,batches,methods*,bytes,*-vectors}',
  'arm64-neon': '{fourq*,qubic*,ted127*,e331*,batches,methods*,bytes,*-vectors}',
  'arm64-pmull': '{gls254*,nist*,batches,methods*,bytes,*-vectors}',
};

const onKernel = (backend, kernel) => ({
  extends: true,
  test: {
    name: kernel,
    include: [`test/{api,node}/${OWN_CODE[kernel] ?? '*'}.test.js`],
    env: { FAST_CURVES_BACKEND: backend, FAST_CURVES_KERNEL: kernel },
    setupFiles: ['test/config/expect-kernel.js'],
  },
});

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      onKernel('wasm', 'simd128'),
      ...nativeKernels().map((kernel) => onKernel('native', kernel)),
      {
        extends: true,
        test: {
          name: 'once',
          include: [
            'test/{model,field,loading,examples,compatibility,endurance,mutation}/**/*.test.js',
          ],
        },
      },
    ],
  },
});
