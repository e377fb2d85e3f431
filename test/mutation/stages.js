// Which of CI's tests a mutant meets, cheapest first. A stage is one run of vitest: `build` prepares
// a copy for it, and `args`, `env` and `pattern` choose its tests.
//
// A mutant's kind is `typescript`, `wasm`, `stack`, or a kernel of test/toolchains/builds.js.
import { withIncludes } from '../../scripts/lib/modules.js';
import { filesUnder } from '../../scripts/lib/project.js';
import { isEmulated } from '../toolchains/builds.js';
import { buildDriver, buildTypeScript, buildWasm } from './builds.js';

/** A file of `npm test`. The API's run on wasm. */
const ordinary = (file, more) => ({
  args: ['--project', /^(api|node)/.test(file) ? 'simd128' : 'once', `test/${file}.test.js`],
  ...more,
});

/** The TypeScript's two parts stand in the place of a module. */
const TYPESCRIPT_FILES = {
  keys: ['loading/own-arrays', 'api/key-files', 'node/key-files-interop', 'api/key-files-fuzz'],
  schemes: [
    ...[
      'loading/own-arrays',
      'api/qubic',
      'node/bytes',
      'api/batches-jobs',
      'loading/memory',
      'api/ted127',
    ],
    ...['api/batches', 'loading/jobs', 'api/nist'],
  ],
};

/** The probes reach the narrow code in wasm. */
const PROBED_AS = { 'portable-32': 'simd128', 'simd128-on-sse2': 'simd128' };

/** How the probes name the field of the curve that shares a module's test file. */
const OTHER_FIELD = { fourq: '- 5997', ted127: '- 1\\b', b233: 'degree 409', b409: 'degree 233' };

/** The probes that compile a file. */
function probesOf(file) {
  if (file.startsWith('native/asm/')) return [file.match(/p331|armv7/)?.[0] ?? 'p127'];
  const tests = filesUnder('test/field');
  return tests
    .filter((path) => path.endsWith('-probe.c') && withIncludes([path]).includes(file))
    .map((path) => path.slice('test/field/'.length, -'-probe.c'.length))
    .filter((name) => tests.includes(`test/field/${name}.test.js`));
}

function onProbes({ module, kind, file }) {
  const other = OTHER_FIELD[module];
  const pattern = `^${other ? `(?!.*${other})` : ''}(.* )?${PROBED_AS[kind] ?? kind} `;
  const env = isEmulated(kind) || kind.endsWith('-model') ? { PROBES: 'foreign' } : {};
  const files = probesOf(file).map((name) => `test/field/${name}.test.js`);
  // Another kernel's file has no test that matches, and then compiles nothing.
  return files.length > 0 ? [{ args: ['--project', 'once', ...files], env, pattern }] : [];
}

/** A mutant may leave a name unused. B-233 and B-409 share their test files. */
function onDriver(module, kernel, flags, check, suites) {
  const modules = /^b\d/.test(module) ? ['b233', 'b409'] : [module];
  return {
    build: [buildDriver, modules, kernel, [...flags, '-Wno-unused', '-Wno-unused-parameter']],
    args: ['--config', 'test/config/mutation.js'],
    env: { CHECK: check, SUITES: suites },
  };
}

export function stagesOf(mutant) {
  const { module, kind } = mutant;
  switch (kind) {
    case 'typescript':
      return TYPESCRIPT_FILES[module].map((file) => ordinary(file, { build: [buildTypeScript] }));
    case 'wasm':
      return [ordinary('loading/memory', { build: [buildWasm, module] })];
    case 'stack':
      return [onDriver(module, 'x64-avx2', ['-O2'], 'stack', 'vectors secrets')];
    default:
      return [
        ...onProbes(mutant),
        onDriver(module, kind, ['-O1', '-DFC_CHECKED'], 'plain', 'vectors secrets properties'),
      ];
  }
}
