// Negre and Robert's comparison of algorithms and optimisations on B-233 and B-409, beside theirs.
import { setBackend } from 'fast-curves';
import { methods } from 'fast-curves/methods';
import { NIST_CURVES } from './curves.js';
import { alternate, clock, median } from './measure.js';
import { NIST_ALGORITHMS, NIST_KILOCYCLES } from './papers.js';
import { availableBackends, printTable } from './report.js';
import { methodInputs, methodOperations } from './subjects.js';

const ROUNDS = 15;

/** On the first backend at hand: the paper's figures are native too. */
export function compareNistMethods() {
  const [backend] = availableBackends();
  setBackend(backend.name);
  for (const { entry: curve, group } of NIST_CURVES) {
    const inputs = methodInputs({ group });
    const own = methods.filter((method) => method.curve === curve);
    const [clockSamples, decoding, ...samples] = alternate(
      [
        clock,
        { run: (i) => group.isValidPoint(inputs.point(i)) },
        ...own.map((method) => methodOperations(method, inputs)),
      ],
      ROUNDS,
    );
    const perMicro = clock.cycles / Math.min(...clockSamples) / 1000;
    const cycles = Object.fromEntries(
      own.map(({ name }, i) => [name, (median(samples[i]) - median(decoding)) * perMicro]),
    );
    const settings = new Set(own.map(({ name }) => name.slice(name.indexOf(', ') + 2)));
    printTable([
      [`${curve}, ${backend.kernel}: 1000 cycles, ours / paper`, ...NIST_ALGORITHMS],
      ...[...settings].map((setting) => [
        setting,
        ...NIST_ALGORITHMS.map(
          (algorithm, i) =>
            `${cycles[`${algorithm}, ${setting}`].toFixed(0)} / ${NIST_KILOCYCLES[curve][setting]?.[i] ?? '–'}`,
        ),
      ]),
    ]);
  }
}
