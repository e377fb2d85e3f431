// Key exchange, signing and verification against the peers' X25519 and Ed25519.
import { setBackend } from 'fast-curves';
import { CURVES } from './curves.js';
import { alternate, clock, median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { ourOperations, peerOperations } from './subjects.js';

const ROUNDS = 101;
const TITLES = /** @type {const} */ ({ exchange: 'Key exchange', sign: 'Sign', verify: 'Verify' });

export async function comparePeers() {
  const backends = availableBackends();
  const ours = CURVES.flatMap(({ name, ecdh, schnorr }) =>
    backends.map((backend) => ({
      name: `${name}, ${backend.name} ${backend.kernel}`,
      prepare: () => setBackend(backend.name),
      operations: ourOperations(ecdh, schnorr),
    })),
  );
  const peers = Object.entries(await peerOperations());
  const names = [...ours.map(({ name }) => name), ...peers.map(([name]) => name)];

  for (const key of /** @type {(keyof typeof TITLES)[]} */ (Object.keys(TITLES))) {
    const [clockSamples, ...samples] = alternate(
      [
        clock,
        ...ours.map(({ prepare, operations }) => ({ prepare, run: operations[key] })),
        ...peers.map(([, operations]) => ({ run: operations[key] })),
      ],
      ROUNDS,
    );
    const cyclesPerMicro = clock.cycles / Math.min(...clockSamples);
    const theirs = samples.slice(ours.length);
    printTable([
      [TITLES[key], 'µs', 'cycles', ...peers.map(([name]) => `× ${name}`)],
      ...samples.map((own, i) => [
        names[i],
        median(own).toFixed(1),
        (Math.round((median(own) * cyclesPerMicro) / 100) * 100).toLocaleString('en'),
        ...(i < ours.length ? theirs.map((peer) => timesFaster(own, peer).toFixed(2)) : []),
      ]),
    ]);
  }
}
