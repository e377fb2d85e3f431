// Tables of our key exchange, signing and verification, on each backend, against other libraries'.
import { setBackend } from 'fast-curves';
import { alternate, clock, median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { PEERS, targetCell } from './targets.js';

/** @typedef {import('./subjects.js').Operations} Operations */

const ROUNDS = 101;
export const TITLES = /** @type {const} */ ({
  exchange: 'Key exchange',
  sign: 'Sign',
  verify: 'Verify',
});

/**
 * @param {Record<string, Partial<Operations>>} byCurve ours
 * @param {Record<string, Operations>} byLibrary theirs
 */
export function compare(byCurve, byLibrary) {
  const backends = availableBackends();
  const all = Object.entries(byCurve).flatMap(([name, operations]) =>
    backends.map((backend) => ({
      name: `${name}, ${backend.name} ${backend.kernel}`,
      prepare: () => setBackend(backend.name),
      curve: name,
      backend,
      operations,
    })),
  );
  const peers = Object.entries(byLibrary);

  for (const key of /** @type {(keyof typeof TITLES)[]} */ (Object.keys(TITLES))) {
    const ours = all.flatMap(({ operations: { [key]: run }, ...rest }) =>
      run ? [{ ...rest, run }] : [],
    );
    const names = [...ours.map(({ name }) => name), ...peers.map(([name]) => name)];
    const [clockSamples, ...samples] = alternate(
      [clock, ...ours, ...peers.map(([, operations]) => ({ run: operations[key] }))],
      ROUNDS,
    );
    const cyclesPerMicro = clock.cycles / Math.min(...clockSamples);
    const theirs = samples.slice(ours.length);
    /** The target is a ratio to libsodium, or else to the only peer. @param {number} i */
    const targetOf = (i) => {
      const { curve, backend } = ours[i];
      const peer = theirs[Math.max(0, Object.keys(byLibrary).indexOf(PEERS[backend.name]))];
      return targetCell(`${curve} ${key}`, backend.kernel, timesFaster(samples[i], peer));
    };
    printTable([
      [TITLES[key], 'µs', 'cycles', ...peers.map(([name]) => `× ${name}`), 'target'],
      ...samples.map((own, i) => [
        names[i],
        median(own).toFixed(1),
        (Math.round((median(own) * cyclesPerMicro) / 100) * 100).toLocaleString('en'),
        ...(i < ours.length
          ? [...theirs.map((peer) => timesFaster(own, peer).toFixed(2)), targetOf(i)]
          : []),
      ]),
    ]);
  }
}
