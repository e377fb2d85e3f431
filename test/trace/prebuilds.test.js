// The vectors, traces, stack and divisions of the objects that the prebuilt Linux addons are
// linked from, behind driver.c. Needs zig, as `npm run prebuilds` does, and compiles only what
// that has left stale.
import { basename, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MODULES, sourcesOf } from '../../scripts/lib/modules.js';
import { inRoot } from '../../scripts/lib/project.js';
import { compile } from '../../scripts/prebuilds/compile.js';
import { crossTargets } from '../../scripts/prebuilds/targets.js';
import {
  assemblyFor,
  canRun,
  compileDriver,
  cpuHas,
  entryOf,
  GCC,
  hasKernel,
  KERNELS,
} from '../toolchains/builds.js';
import { divisionsIn } from '../toolchains/machine-code.js';
import { describeSuites } from '../toolchains/suites.js';
import { describeTraces } from './suite.js';

const KERNELS_BY_ARCH = {
  arm64: ['portable-arm64', 'arm64-neon', 'arm64-pmull'],
  x64: ['portable', 'x64-avx2', ...(cpuHas('vpclmulqdq') ? ['x64-vpclmul'] : []), 'x64-avx512'],
};

/** qemu has neither VPCLMULQDQ nor AVX-512. */
const isTraced = (kernel) => !/vpclmul|avx512/.test(kernel);

for (const [arch, kernels] of Object.entries(KERNELS_BY_ARCH)) {
  const target = crossTargets().find((one) => one.platform === 'linux' && one.arch === arch);
  const folder = dirname(dirname(await compile(target)));
  const objectOf = (source) => `${folder}/core/${basename(source)}.o`;

  describe.each(kernels)(`linux-${arch}, %s`, async (kernel) => {
    const modules = MODULES.filter((module) => hasKernel(module, kernel));
    const sources = modules.flatMap((module) => sourcesOf(module, KERNELS[kernel].suffix));
    const objects = [...sources, ...assemblyFor(kernel)].map(objectOf);
    const command = await compileDriver(kernel, {
      compiler: GCC,
      flags: ['-O2'],
      sources: ['test/trace/no-threads.c', ...objects],
      assembly: [],
      entries: modules.map((module) => entryOf(module, kernel)),
      output: `.cache/traced-${kernel}/driver`,
    });
    test('only variable-time functions divide', () => {
      expect(divisionsIn(kernel, objects.map(inRoot))).toEqual([]);
    });
    describeSuites({ command, modules }, 'stack', [
      ...(canRun(kernel) ? ['vectors'] : []),
      'secrets',
    ]);
    if (isTraced(kernel)) describeTraces({ command, modules });
  });
}
