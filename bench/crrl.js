// GLS254 against the crrl crate. crrl is timed inside its own process, and ours through the API.
import { setBackend } from 'fast-curves';
import { ecdh, schnorr } from 'fast-curves/gls254';
import { TITLES } from './compare.js';
import { startCrrl } from './crrl/client.js';
import { median, RUN_MS, time, timesFaster, WARM_UP_MS } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { ourOperations } from './subjects.js';

const ROUNDS = 101;

/** @typedef {(first: number, count: number) => Promise<number>} Timer µs for each call */

/**
 * Like `alternate`, for candidates that time themselves.
 * @param {Timer[]} timers
 */
async function alternateTimers(timers) {
  const counts = [];
  for (const timer of timers) {
    const end = performance.now() + WARM_UP_MS;
    let micros = await timer(0, 32);
    while (performance.now() < end) micros = await timer(0, 32);
    counts.push(Math.ceil((RUN_MS * 1000) / micros));
  }
  /** @type {number[][]} */
  const samples = timers.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, timer] of timers.entries()) {
      samples[i].push(await timer(round * counts[i], counts[i]));
    }
  }
  return samples;
}

/** @type {(backend: 'native' | 'wasm', run: import('./measure.js').Operation) => Timer} */
const ourTimer = (backend, run) => async (first, count) => {
  setBackend(backend);
  run(0);
  return time(run, first, count);
};

export async function compareCrrl() {
  const backends = availableBackends();
  const operations = ourOperations(ecdh, schnorr);
  const rows = [
    ['GLS254', 'crrl, µs', ...backends.flatMap(({ kernel }) => [`${kernel}, µs`, '× crrl'])],
  ];
  const crrl = startCrrl();
  try {
    for (const key of /** @type {(keyof typeof TITLES)[]} */ (Object.keys(TITLES))) {
      const [theirs, ...ours] = await alternateTimers([
        async (first, count) => Number(await crrl.ask('time', key, first, count)),
        ...backends.map(({ name }) => ourTimer(name, operations[key])),
      ]);
      rows.push([
        TITLES[key],
        median(theirs).toFixed(1),
        ...ours.flatMap((own) => [median(own).toFixed(1), timesFaster(own, theirs).toFixed(2)]),
      ]);
    }
  } finally {
    crrl.stop();
  }
  printTable(rows);
}
