// Batches of 1024 on one thread, per item, against the peer's single calls.
import { setBackend } from 'fast-curves';
import * as b233 from 'fast-curves/b233';
import * as b409 from 'fast-curves/b409';
import * as qubic from 'fast-curves/qubic';
import { exchanges, groupBatches, signings, verifications } from './batches-subjects.js';
import { CURVES, EXCHANGES } from './curves.js';
import { peerOperations } from './libraries.js';
import { median, time, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { accepted, message } from './subjects.js';
import { PEERS, targetCell } from './targets.js';

/** @typedef {import('./batches-subjects.js').Subject} Subject */

const ITEMS = 1024;
const PEER_CALLS = 64;

/** A slow batch gets fewer rounds. */
const ROW_MS = 600;
const FEWEST_ROUNDS = 3;

/** @returns {Subject} */
function qubicVerifications() {
  const keys = qubic.deriveKeys('a'.repeat(55));
  const items = Array.from({ length: ITEMS }, (_, i) => {
    const digest = message(i);
    return { signature: qubic.sign(digest, keys), digest, publicKey: keys.publicKey };
  });
  return {
    name: 'verifyBatch',
    peer: 'verify',
    single: (i) => {
      const { signature, digest, publicKey } = items[i];
      accepted(qubic.verify(signature, digest, publicKey));
    },
    batch: () => accepted(!qubic.verifyBatch(items).includes(false)),
  };
}

/** @param {string[]} wanted names of curves, or none for all */
function subjects(wanted) {
  const curves = [
    ...CURVES,
    { name: 'B-233', ...b233, schnorr: b233.ecdsa },
    { name: 'B-409', ...b409, schnorr: b409.ecdsa },
    ...EXCHANGES,
  ];
  /** @type {[string, () => Subject[]][]} */
  const byCurve = curves.map((curve) => [
    curve.name,
    () => [
      ...exchanges(curve.ecdh, ITEMS),
      ...('group' in curve ? groupBatches(curve.group, ITEMS) : []),
      ...('schnorr' in curve
        ? [verifications(curve.schnorr, ITEMS), ...signings(curve.schnorr, ITEMS)]
        : []),
    ],
  ]);
  byCurve.splice(1, 0, ['Qubic', () => [qubicVerifications()]]);
  return byCurve
    .filter(([curve]) => wanted.length === 0 || wanted.includes(curve))
    .flatMap(([curve, make]) => make().map((row) => ({ ...row, name: `${curve} ${row.name}` })));
}

/** @type {(subject: Subject, peer: import('./measure.js').Operation, kernel: string) => string[]} */
function measure({ name, single, batch }, peer, kernel) {
  /** @type {number[][]} */
  const [batches, singles, peers] = [[], [], []];
  time(peer, 0, 4 * PEER_CALLS);
  batch();
  const end = performance.now() + ROW_MS;
  while (batches.length < FEWEST_ROUNDS || performance.now() < end) {
    const first = (batches.length * PEER_CALLS) % ITEMS;
    singles.push(time(single, first, PEER_CALLS));
    batches.push(time(batch, 0, 1) / ITEMS);
    peers.push(time(peer, first, PEER_CALLS));
  }
  const figures = [median(batches), timesFaster(batches, singles), timesFaster(batches, peers)];
  return [
    name,
    ...figures.map((figure) => figure.toFixed(2)),
    targetCell(name, kernel, figures[2]),
  ];
}

/** BENCH_CURVES, such as `FourQ,Qubic`, picks curves, and BENCH_ROWS is a pattern for rows. */
export async function compareBatches() {
  const peers = await peerOperations();
  const rows = subjects(process.env.BENCH_CURVES?.split(',') ?? []).filter(({ name }) =>
    new RegExp(process.env.BENCH_ROWS ?? '').test(name),
  );
  for (const { name, kernel } of availableBackends()) {
    setBackend(name);
    printTable([
      [
        `Batches of ${ITEMS}, ${name} ${kernel}`,
        'µs an item',
        '× single',
        `× ${PEERS[name]}`,
        'target',
      ],
      ...rows.map((row) =>
        measure(
          row,
          /** @type {import('./measure.js').Operation} */ (peers[PEERS[name]][row.peer]),
          kernel,
        ),
      ),
    ]);
  }
}
