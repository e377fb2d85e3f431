// Which builds are tested, and by which files. As a global set-up, this compiles them.
import { availableParallelism } from 'node:os';
import { writeProjectFile } from '../../scripts/lib/project.js';
import { compileModule as compileWasm, embed, MODULES } from '../../wasm/compile.js';
import { CLANG, compileModule, GCC, hasKernel, KERNELS, TAINT_FLAGS } from './builds.js';

const VECTORS = ['test/api/*-vectors.test.js'];
const SECRETS = 'test/toolchains/secrets.test.js';
const ALL = ['test/api/*.test.js'];
const SANITIZE = ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

/** What binding.gyp adds to -O3. */
const SHIPPED = { [GCC]: ['-fschedule-insns', '-fsched-pressure'], [CLANG]: [] };

const purposes = (compiler) => [
  ...['-O0', '-O1'].map((name) => ({ name, flags: [name], include: VECTORS })),
  ...[['-O2'], ['-O3', ...SHIPPED[compiler]]].flatMap((level) => [
    { name: level[0], flags: [...level, '-DCHECK_STACK'], include: [...VECTORS, SECRETS] },
    {
      name: `${level[0]}-valgrind`,
      flags: [...level, ...TAINT_FLAGS],
      valgrind: true,
      include: [SECRETS],
    },
  ]),
  {
    name: '-sanitized',
    flags: [...SANITIZE, '-DFC_CHECKED'],
    include: compiler === CLANG ? ALL : [...VECTORS, SECRETS],
  },
];

export const BUILDS = Object.entries({ gcc: GCC, clang: CLANG }).flatMap(([family, compiler]) =>
  Object.keys(KERNELS).flatMap((kernel) =>
    purposes(compiler).map((purpose) => {
      const name = `${kernel}-${family}${purpose.name}`;
      return { ...purpose, name, kernel, compiler, folder: `.cache/${name}` };
    }),
  ),
);

export const CHECKED_WASM = '.cache/wasm-checked';

export async function setup(project) {
  const selected = new Set(project.vitest.projects.map(({ name }) => name));
  const jobs = BUILDS.filter(({ name }) => selected.has(name)).flatMap((build) =>
    MODULES.map((module) => ({ module, ...build })),
  );
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (let job = jobs.pop(); job; job = jobs.pop()) {
        const { module, kernel, compiler, flags, folder } = job;
        const own = hasKernel(module, kernel) ? kernel : 'x64-avx2';
        await compileModule(module, own, { compiler, flags, output: `${folder}/${module}` });
      }
    }),
  );
  for (const module of selected.has('simd128-checked') ? MODULES : []) {
    const wasm = await compileWasm(module, ['-DFC_CHECKED']);
    writeProjectFile(`${CHECKED_WASM}/${module}.js`, embed(wasm));
  }
}
