// Timing on a noisy machine: many short runs, alternating between the candidates, so that all of
// them meet the same disturbances.

/** @typedef {(iteration: number) => unknown} Operation */
/** @typedef {{ prepare?: () => void, run: Operation, awaited?: boolean }} Candidate */
/**
 * @typedef {object} Pace
 * @property {number} warmUpMs For each candidate.
 * @property {number} runMs
 * @property {number} rounds The fewest.
 * @property {number} totalMs More rounds follow until this has passed.
 */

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

/** @type {(run: Operation, first: number, count: number) => Promise<number>} each in turn */
async function timeAwaited(run, first, count) {
  const start = performance.now();
  for (let i = 0; i < count; i++) await run(first + i);
  return ((performance.now() - start) * 1000) / count;
}

/** The timer's step in ms. Browsers coarsen it on purpose, to between 5 µs and a frame. */
export function timerStep() {
  const steps = Array.from({ length: 9 }, () => {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    return now - start;
  });
  return median(steps);
}

/**
 * Asks for each run to be timed, so that it serves both plain and awaited calls.
 * @param {Candidate[]} candidates
 * @param {Pace} pace
 * @returns {Generator<[Candidate, first: number, count: number], number[][], number>}
 */
function* schedule(candidates, { warmUpMs, runMs, rounds, totalMs }) {
  /** @type {number[]} */
  const counts = [];
  for (const candidate of candidates) {
    candidate.prepare?.();
    yield [candidate, 0, 1]; // which may compile a module and compute its tables
    const warm = performance.now() + warmUpMs;
    for (let count = 1; ; ) {
      const ms = ((yield [candidate, 0, count]) * count) / 1000;
      // A coarse timer reads zero on a short run.
      if (ms < runMs / 2) count *= 2;
      else if (performance.now() >= warm) {
        counts.push(Math.ceil((count * runMs) / ms));
        break;
      }
    }
  }
  /** @type {number[][]} */
  const samples = candidates.map(() => []);
  const end = performance.now() + totalMs;
  for (let round = 0; round < rounds || performance.now() < end; round++) {
    for (const [i, candidate] of candidates.entries()) {
      candidate.prepare?.();
      // This refills the caches, which is a negligible part of a call that fills a run.
      if (counts[i] > 1) yield [candidate, 0, 1];
      let micros = yield [candidate, round * counts[i], counts[i]];
      // An engine may have made the call much faster since, and the run too short for a coarse timer.
      while ((micros * counts[i]) / 1000 < runMs / 4) {
        counts[i] *= 2;
        micros = yield [candidate, round * counts[i], counts[i]];
      }
      samples[i].push(micros);
    }
  }
  return samples;
}

/**
 * The µs that each candidate took in each round.
 * @param {Candidate[]} candidates
 * @param {number} rounds
 */
export function alternate(candidates, rounds) {
  const runs = schedule(candidates, { warmUpMs: WARM_UP_MS, runMs: RUN_MS, rounds, totalMs: 0 });
  let next = runs.next();
  while (!next.done) {
    const [{ run }, first, count] = next.value;
    next = runs.next(time(run, first, count));
  }
  return next.value;
}

/**
 * `alternate` at any pace, and for candidates that are `awaited` too.
 * @param {Candidate[]} candidates
 * @param {Pace} pace
 */
export async function alternateAsync(candidates, pace) {
  const runs = schedule(candidates, pace);
  let next = runs.next();
  while (!next.done) {
    const [{ run, awaited }, first, count] = next.value;
    next = runs.next(await (awaited ? timeAwaited : time)(run, first, count));
  }
  return next.value;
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
