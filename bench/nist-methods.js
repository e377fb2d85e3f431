// Negre and Robert's comparison of algorithms and optimisations on B-233 and B-409, beside theirs.
import { setBackend } from 'fast-curves';
import * as b233 from 'fast-curves/b233';
import * as b409 from 'fast-curves/b409';
import { methods } from 'fast-curves/methods';
import { alternate, clock, median } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { pool } from './subjects.js';

const ROUNDS = 15;
const ALGORITHMS = [
  'double-and-add KK',
  'double-and-add LD',
  'halve-and-add',
  'parallel',
  'ladder',
];

/**
 * The paper's thousands of cycles, in the order of ALGORITHMS; its KK figures stand for halving and
 * for the parallel method. Karatsuba is its Table 9 (Core i5), and the comb its Table 8 (Core 2).
 * @type {Record<string, Record<string, (number | undefined)[]>>}
 */
const PAPER = {
  b233: {
    'Karatsuba, plain': [246, 252, 165, 131, 244],
    'Karatsuba, lazy': [220, 228, 150, 116, 229],
    'Karatsuba, AB,AC + lazy': [219, 226, 149, 117],
    'Karatsuba, AB+CD + lazy': [214, 222, 150, 117, 220],
    'comb, plain': [592, 613, 387, 280, 593],
    'comb, lazy': [1249, 1179, 651, 335, 637],
    'comb, AB,AC': [558, 928, 858, 270],
    'comb, AB+CD': [542, 553, 375, 273, 549],
  },
  b409: {
    'Karatsuba, plain': [917, 940, 667, 466, 924],
    'Karatsuba, lazy': [906, 959, 723, 458, 886],
    'Karatsuba, AB,AC + lazy': [903, 961, 733, 457],
    'Karatsuba, AB+CD + lazy': [877, 903, 696, 452, 883],
    'comb, plain': [2125, 2192, 1504, 965, 2190],
    'comb, lazy': [2207, 2832, 1706, 1042, 2482],
    'comb, AB,AC': [6217, 2917, 2277, 2311],
    'comb, AB+CD': [2187, 2296, 1504, 977, 2289],
  },
};

/** On the first backend at hand: the paper's figures are native too. */
export function compareNistMethods() {
  const [backend] = availableBackends();
  setBackend(backend.name);
  for (const [curve, { group }] of Object.entries({ b233, b409 })) {
    const k = pool(() => group.randomScalar());
    const point = pool((i) => group.multiplyBase(k(i + 7)));
    const own = methods.filter((method) => method.curve === curve);
    const [clockSamples, decoding, ...samples] = alternate(
      [
        clock,
        { run: (i) => group.isValidPoint(point(i)) },
        ...own.map(({ run }) => ({ run: (/** @type {number} */ i) => run(k(i), point(i)) })),
      ],
      ROUNDS,
    );
    const perMicro = clock.cycles / Math.min(...clockSamples) / 1000;
    const cycles = Object.fromEntries(
      own.map(({ name }, i) => [name, (median(samples[i]) - median(decoding)) * perMicro]),
    );
    const settings = new Set(own.map(({ name }) => name.slice(name.indexOf(', ') + 2)));
    printTable([
      [`${curve}, ${backend.kernel}: 1000 cycles, ours / paper`, ...ALGORITHMS],
      ...[...settings].map((setting) => [
        setting,
        ...ALGORITHMS.map(
          (algorithm, i) =>
            `${cycles[`${algorithm}, ${setting}`].toFixed(0)} / ${PAPER[curve][setting]?.[i] ?? '–'}`,
        ),
      ]),
    ]);
  }
}
