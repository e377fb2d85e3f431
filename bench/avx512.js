// Estimates for the AVX-512 kernel, from any machine with clang and llvm-mca. They count a
// multiplication's main loop alone, and measure nothing.
import { execFileSync } from 'node:child_process';
import { root } from '../scripts/lib/project.js';
import { estimateCycles } from './arm/model.js';
import { printTable } from './report.js';

const CORES = { 'Ice Lake': 'icelake-server', 'Sapphire Rapids': 'sapphirerapids' };
const X64 = { target: ['-mtriple=x86_64'] };

/** @type {[name: string, unit: string, lanes: number, steps: Record<string, number>][]} */
const UNITS = [
  ['FourQ, single', 'fourq', 1, { any_point: 65 }],
  ['FourQ, batch', 'fourq_lanes', 8, { any_point: 65, generator: 50 }],
  ['Ted127, single', 'ted127', 1, { any_point: 64 }],
  ['Ted127, batch', 'ted127_lanes', 8, { any_point: 65, generator: 52 }],
  ['GLS254, batch', 'gls254', 8, { any_point: 63, generator: 50 }],
];

/** @param {string} unit */
function assemblyOf(unit) {
  const flags = ['-O3', '-mllvm', '-unroll-threshold=20000', `-DFC_UNIT=FC_UNIT_${unit}_avx512()`];
  const args = ['--target=x86_64-linux-gnu', ...flags, '-Inative', '-S', '-o-', 'bench/avx512.c'];
  return execFileSync(process.env.CLANG ?? 'clang-19', args, { cwd: root, encoding: 'utf8' });
}

/** @type {(assembly: string, name: string) => string[]} */
function instructionsOf(assembly, name) {
  const body = assembly.slice(assembly.indexOf(`\n${name}:`)).split('\tret')[0];
  if (/\t(j\w+|call\w*)\t/.test(body)) throw new Error(`${name} still has a branch`);
  return body.split('\n').filter((line) => /^\t[a-z]/.test(line));
}

export function estimateAvx512() {
  const rows = UNITS.flatMap(([name, unit, lanes, steps]) => {
    const assembly = assemblyOf(unit);
    return Object.entries(steps).map(([step, count]) => {
      const trace = instructionsOf(assembly, step);
      const cycles = Object.values(CORES).map((cpu) => estimateCycles(X64, cpu, trace));
      const cells = cycles.map((each) => Math.round((each * count) / lanes).toLocaleString('en'));
      return [`${name}, ${step.replace('_', ' ')}`, ...cells];
    });
  });
  printTable([['Estimated cycles of the main loop, an item', ...Object.keys(CORES)], ...rows]);
}
