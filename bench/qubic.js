// Qubic's transactions against @qubic-lib/qubic-ts-library. That library gets its keys derived and
// its transaction laid out, so it only hashes and signs, or hashes and verifies.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { setBackend } from 'fast-curves';
import * as qubic from 'fast-curves/qubic';
import { installPeer } from './install.js';
import { alternate, median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';

const COUNT = 256;
const ROUNDS = 101;

export async function compareQubic() {
  const require = createRequire(`${installPeer('qubic-peer')}/`);
  const { schnorrq, K12 } = await require('@qubic-lib/qubic-ts-library/dist/crypto').default;

  const keys = Array.from({ length: COUNT }, () => qubic.deriveKeys(qubic.generateSeed()));
  const fields = keys.map((_, i) => ({
    destination: keys[(i + 1) % COUNT].identity,
    amount: 1000n,
    tick: i,
  }));
  const signed = keys.map((each, i) => qubic.signTransaction(fields[i], each));
  const bodies = signed.map((bytes) => bytes.slice(0, -64));
  const items = signed.map((bytes, i) => ({
    signature: bytes.slice(-64),
    digest: qubic.k12(bodies[i], 32),
    publicKey: keys[i].publicKey,
  }));

  /** @param {number} i */
  function theirDigest(i) {
    const digest = new Uint8Array(32);
    K12(bodies[i], digest, 32);
    return digest;
  }

  /** @type {Record<string, ((i: number) => unknown)[]>} ours, and what it is compared with */
  const rows = {
    'signTransaction, × the library': [
      (i) => qubic.signTransaction(fields[i], keys[i]),
      (i) => schnorrq.sign(keys[i].subseed, keys[i].publicKey, theirDigest(i)),
    ],
    'verifyTransaction, × the library': [
      (i) => qubic.verifyTransaction(signed[i]),
      (i) => schnorrq.verify(keys[i].publicKey, theirDigest(i), items[i].signature),
    ],
    'verifyTransactionBatch, × verifyBatch': [
      () => qubic.verifyTransactionBatch(signed),
      () => qubic.verifyBatch(items),
    ],
  };
  const [signs, verifies] = Object.values(rows).map(([, theirs]) => theirs(0));
  assert.deepEqual([signs, verifies], [items[0].signature, 1]);

  const backends = availableBackends();
  printTable([
    ['For each transfer', ...backends.flatMap(({ name }) => [`${name}, µs`, '×'])],
    ...Object.entries(rows).map(([title, pair]) => [
      title,
      ...backends.flatMap(({ name }) => {
        setBackend(name);
        const candidates = pair.map((run) => ({
          run: (/** @type {number} */ i) => run(i % COUNT),
        }));
        const [ours, theirs] = alternate(candidates, ROUNDS);
        const micros = median(ours) / (title.includes('Batch') ? COUNT : 1);
        return [micros.toFixed(1), timesFaster(ours, theirs).toFixed(2)];
      }),
    ]),
  ]);
}
