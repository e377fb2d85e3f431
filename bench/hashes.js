// One long message through SHA-512 and KT128, against node:crypto's SHA-512 and SHAKE128. The package
// offers SHA-512 only within signatures, so that row is a verification, and includes its arithmetic.
import { createHash, randomBytes } from 'node:crypto';
import { setBackend } from 'fast-curves';
import { schnorr } from 'fast-curves/fourq';
import { k12 } from 'fast-curves/qubic';
import { alternate, median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { accepted } from './subjects.js';
import { targetCell } from './targets.js';

const BYTES = 2 ** 21;
const ROUNDS = 51;

export function compareHashes() {
  const message = randomBytes(BYTES);
  const { secretKey, publicKey } = schnorr.keygen();
  const signature = schnorr.sign(message, secretKey);
  const hashes = [
    {
      name: 'SHA-512',
      peer: 'sha512',
      run: () => accepted(schnorr.verify(signature, message, publicKey)),
    },
    { name: 'KT128', peer: 'shake128', run: () => k12(message, 32) },
  ];
  const rows = availableBackends().flatMap(({ name: backend, kernel }) =>
    hashes.map(({ name, peer, run }) => {
      setBackend(backend);
      const theirs = { run: () => createHash(peer).update(message).digest() };
      const [ours, node] = alternate([{ run }, theirs], ROUNDS);
      const figures = [(1000 * median(ours)) / BYTES, timesFaster(ours, node)];
      return [
        `${name}, ${backend} ${kernel}`,
        ...figures.map((figure) => figure.toFixed(2)),
        targetCell(name, kernel, figures[1]),
      ];
    }),
  );
  printTable([['One long message', 'ns a byte', '× node:crypto', 'target'], ...rows]);
}
