// The papers' claims on memory: what a main loop keeps, and a whole call's peak stack. See stack.c.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { MODULES } from '../native/manifest.js';
import { assemblyOf, sourcesOf } from '../scripts/lib/modules.js';
import { inRoot, root } from '../scripts/lib/project.js';
import { compileWasm } from '../wasm/compile.js';
import { inWords, judge, MEMORY_CLAIMS } from './claims.js';
import { availableBackends, printTable } from './report.js';

const PROBE = 'bench/stack.c';
const CC = process.env.CC ?? 'cc';

/** @type {(op: string, variant: string) => string} */
const command = (op, variant) => `(FC_OP_${op}|FC_${variant}<<FC_COMMAND_VARIANT_SHIFT)`;

/** @type {(module: string, variant: string) => { module: string, prepare: string, run: string }} */
const exchange = (module, variant) => ({
  module,
  prepare: command('EXCHANGE_PUBLIC_KEY', variant),
  run: command('EXCHANGE', variant),
});

/** @param {string} form */
const ted127 = (form) => ({
  module: 'ted127_methods',
  prepare: 'FC_OP_MULTIPLY_BASE',
  run: command('MULTIPLY', form),
});

/** `keeps` is in C. `paper` has the bytes of E331's paper's Table 3, and of Ted127's tables. */
const SUBJECTS = [
  {
    name: 'E331 ecdh',
    ...exchange('e331', 'VARIANT_STANDARD'),
    keeps: 'sizeof(chain)+sizeof(fp)',
    paper: 249,
  },
  { name: 'E331 ecdhXY', ...exchange('e331', 'VARIANT_XY'), keeps: 'sizeof(chain)', paper: 207 },
  {
    name: 'FourQ ecdh',
    ...exchange('fourq', 'VARIANT_STANDARD'),
    keeps: 'sizeof(point)+sizeof(addend[9])',
    paper: 1620,
  },
  { name: 'Ted127 GLV-SAC', ...ted127('SAC_PLAIN'), keeps: 'sizeof(addend[8])', paper: 1024 },
  {
    name: 'Ted127 regular window',
    ...ted127('SAC_REGULAR_WINDOW'),
    keeps: 'sizeof(regular_tables)',
    paper: 4608,
  },
];

/** @typedef {(typeof SUBJECTS)[number]} Subject */

/** @type {(subject: Subject, suffix: string) => string[]} */
const defines = ({ module, prepare, run, keeps }, suffix) => [
  `-DMODULE_SOURCE="generated/units/${module}_${suffix}.c"`,
  ...[`-DPREPARE=${prepare}`, `-DCOMMAND=${run}`, `-DWORKING_SET=${keeps}`],
];

/**
 * The probe includes the module's first file. Its lanes, if it has any, are linked beside that.
 * @type {(subject: Subject, suffix: string) => string[]}
 */
const sources = ({ module }, suffix) => [PROBE, ...sourcesOf(module, suffix).slice(1)];

/** @param {Subject} subject */
async function inWasm(subject) {
  const flags = [...(MODULES[subject.module].wasmFlags ?? []), ...defines(subject, 'simd128')];
  const { wasm } = await compileWasm(sources(subject, 'simd128'), 'peak_stack', flags);
  const { instance } = await WebAssembly.instantiate(new Uint8Array(wasm));
  return [0, 1].map((which) =>
    /** @type {(which: number) => number} */ (instance.exports.run)(which),
  );
}

/** @type {(subject: Subject, suffix: string) => number[]} */
function natively(subject, suffix) {
  mkdirSync(inRoot('.cache'), { recursive: true });
  const program = inRoot('.cache/peak-stack');
  // A symbol that is bound lazily would add the dynamic linker's stack.
  const flags = ['-std=c11', '-O3', '-fno-plt', '-Inative', ...defines(subject, suffix)];
  const files = [...sources(subject, suffix), ...assemblyOf(suffix)];
  execFileSync(CC, [...flags, ...files, '-o', program], { cwd: root });
  return String(execFileSync(program)).split(' ').map(Number);
}

function nativeSuffixes() {
  if (process.platform === 'win32' || spawnSync(CC, ['--version']).status !== 0) {
    console.log(`The native stack needs the C compiler "${CC}".`);
    return [];
  }
  const hasX64 = availableBackends().some(({ kernel }) => kernel.startsWith('x64'));
  return hasX64 ? ['portable', 'x64'] : ['portable'];
}

export async function measureStack() {
  const suffixes = nativeSuffixes();
  const kernels = [...suffixes, 'simd128'];
  const rows = [
    ['Bytes', 'Paper', `Kept, ${kernels[0]}`, ...kernels.map((name) => `Stack, ${name}`)],
  ];
  /** @type {Record<string, number[]>} the peak stack and the bytes kept, on the first kernel */
  const first = {};
  for (const subject of SUBJECTS) {
    const found = [...suffixes.map((suffix) => natively(subject, suffix)), await inWasm(subject)];
    const depths = found.map(([depth]) => depth);
    if (depths.includes(0)) throw new Error(`${subject.name} failed`);
    first[subject.name] = found[0];
    rows.push([subject.name, ...[subject.paper, found[0][1], ...depths].map(String)]);
  }
  printTable(rows);
  printTable([
    [`Memory, ${kernels[0]}`, 'Paper', 'Kept, by count', 'Peak stack'],
    ...MEMORY_CLAIMS.map((claim) => {
      const [stack, ratio] = first[claim.method].map((bytes, i) => bytes / first[claim.rival][i]);
      const verdict = `${inWords(ratio)}: ${judge(claim, [ratio, ratio, ratio])}`;
      return [
        `${claim.method} against ${claim.rival}`,
        inWords(claim.ratio),
        verdict,
        inWords(stack),
      ];
    }),
  ]);
}
