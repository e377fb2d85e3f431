// Timing on a noisy machine: many short runs, alternating between the candidates, so that all of
// them meet the same disturbances.

/** @typedef {(iteration: number) => unknown} Operation */
/** @typedef {{ prepare?: () => void, run: Operation }} Candidate */

export const RUN_MS = 3;
export const WARM_UP_MS = 150;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(run: Operation, first: number, count: number) => number} µs for each call */
export function time(run, first, count) {
  const start = performance.now();
  for (let i = 0; i < count; i++) run(first + i);
  return ((performance.now() - start) * 1000) / count;
}

/**
 * The µs that each candidate took in each round.
 * @param {Candidate[]} candidates
 * @param {number} rounds
 */
export function alternate(candidates, rounds) {
  const counts = candidates.map(({ prepare, run }) => {
    prepare?.();
    const end = performance.now() + WARM_UP_MS;
    let micros = time(run, 0, 8);
    while (performance.now() < end) micros = time(run, 0, 8);
    return Math.ceil((RUN_MS * 1000) / micros);
  });
  /** @type {number[][]} */
  const samples = candidates.map(() => []);
  for (let round = 0; round < rounds; round++) {
    candidates.forEach(({ prepare, run }, i) => {
      prepare?.();
      run(0);
      samples[i].push(time(run, round * counts[i], counts[i]));
    });
  }
  return samples;
}

/** @param {Operation[]} operations ways to do the same thing */
export function fastest(operations) {
  const candidates = operations.map((run) => ({ run }));
  const times = alternate(candidates, 11).map(median);
  return operations[times.indexOf(Math.min(...times))];
}

/** @type {(ours: number[], theirs: number[]) => number} the median of the rounds' ratios */
export const timesFaster = (ours, theirs) => median(ours.map((micros, i) => theirs[i] / micros));

/**
 * JavaScript has no cycle counter, so the clock rate comes from a chain of one-cycle instructions,
 * each of which waits for the one before. It alternates with the other candidates.
 */
export const clock = {
  cycles: 80_000,
  /** @type {Operation} */
  run(seed) {
    let x = seed | 0;
    for (let i = 0; i < 10_000; i++) {
      x = ((((x + i) ^ i) + i) ^ i) | 0;
      x = ((((x + i) ^ i) + i) ^ i) | 0;
    }
    return x;
  },
};
