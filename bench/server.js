// An HTTP server on loopback that checks one signature for each request.
import { fork } from 'node:child_process';
import { generateKeyPairSync, sign, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { setBackend } from 'fast-curves';
import { CURVES } from './curves.js';
import { median } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { accepted, message, pool } from './subjects.js';

/** @typedef {(i: number) => boolean | Promise<boolean>} Check */

const ROUNDS = 15;
const LOAD = { connections: 64, requests: 3200 };

/** @returns {Check} on Node's thread pool */
function ed25519() {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const signature = pool((i) => sign(null, message(i), privateKey));
  const verifyAsync = promisify(verify);
  return (i) => verifyAsync(null, message(i), publicKey, signature(i));
}

/** @type {(curve: (typeof CURVES)[number]) => Check[]} */
function ours({ schnorr }) {
  const signer = schnorr.signer(schnorr.keygen().secretKey);
  const signature = pool((i) => signer.sign(message(i)));
  return [schnorr.verifyAsync, schnorr.verify].map(
    (call) => (i) => call(signature(i), message(i), signer.publicKey),
  );
}

export async function compareServers() {
  /** @type {Check} */
  let check;
  let count = 0;
  const server = createServer(async (_, response) => {
    accepted(await check(count++));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const client = fork(new URL('server-load.js', import.meta.url), [
    `${port}`,
    `${LOAD.connections}`,
  ]);

  /** @param {Check} candidate */
  async function rateOf(candidate) {
    check = candidate;
    const start = performance.now();
    client.send(LOAD.requests);
    await once(client, 'message');
    return (1000 * LOAD.requests) / (performance.now() - start);
  }

  const rows = [['HTTP server', 'verifyAsync, requests a second', '× verify', '× node:crypto']];
  for (const { name, kernel } of availableBackends()) {
    setBackend(name);
    for (const curve of CURVES.slice(0, 2)) {
      const candidates = [...ours(curve), ed25519()];
      /** @type {number[][]} */
      const rounds = [];
      // The first round warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        rounds[round] = [];
        for (const candidate of candidates) rounds[round].push(await rateOf(candidate));
      }
      rounds.shift();
      const ratios = [1, 2].map((i) => median(rounds.map((rates) => rates[0] / rates[i])));
      const rate = median(rounds.map(([first]) => first)).toFixed(0);
      rows.push([`${curve.name}, ${name} ${kernel}`, rate, ...ratios.map((r) => r.toFixed(2))]);
    }
  }
  printTable(rows);
  client.disconnect();
  server.close();
}
