// The cycles that llvm-mca's model of a core gives to a trace.
import { execFileSync } from 'node:child_process';

export const MCA = process.env.LLVM_MCA ?? 'llvm-mca-19';

/** Longer traces take llvm-mca many seconds, and are only counted. */
export const LONGEST = 60_000;

/** A short trace repeats up to about this length, so that filling the pipeline does not count. */
const STEADY = 10_000;

/**
 * A trace has followed its branches already, and llvm-mca would charge a call 100 cycles. So calls
 * become jumps, and every address becomes one label.
 * @param {string} instruction
 */
const straighten = (instruction) =>
  instruction
    .replace(/0x[\da-f]+ <.*>$/, 'somewhere')
    .replace(/^blx? somewhere/, 'b somewhere')
    .replace(/^blx /, 'bx ')
    .replace(/^blr /, 'br ');

/**
 * @param {Pick<import('./index.js').Architecture, 'target' | 'rewrite'>} architecture
 * @param {string} cpu as LLVM names it
 * @param {string[]} trace
 * @returns {number} the cycles of one run in many
 */
export function estimateCycles({ target, rewrite = (same) => [same] }, cpu, trace) {
  const iterations = Math.ceil(STEADY / trace.length);
  const options = [`-mcpu=${cpu}`, `-iterations=${iterations}`, '-all-views=0', '-summary-view'];
  const report = execFileSync(MCA, [...target, ...options], {
    input: ['somewhere:', ...trace.flatMap((line) => rewrite(straighten(line), cpu))].join('\n'),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return Number(report.match(/Total Cycles: +(\d+)/)?.[1]) / iterations;
}
