// Obtains 1,000 tokens in one round trip, spends them all, and then tries one again.
import { randomBytes } from 'node:crypto';
import { voprf } from 'fast-curves/fourq';

const issuer = process.argv[2] ?? 'http://127.0.0.1:7465';

/** @type {(path: string, ...parts: Uint8Array[]) => Promise<Buffer>} */
async function post(path, ...parts) {
  const response = await fetch(issuer + path, { method: 'POST', body: Buffer.concat(parts) });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

// A real client has the key built in: an issuer that gave each client another could tell them apart.
const publicKey = await post('/key');

const nonces = Array.from({ length: 1000 }, () => randomBytes(32));
const blinds = voprf.blindBatch(nonces);
const answer = await post('/issue', ...blinds.map(({ blinded }) => blinded));
const [proof, evaluated] = [answer.subarray(0, 64), answer.subarray(64)];
const items = blinds.map((each, i) => ({
  ...each,
  input: nonces[i],
  evaluated: evaluated.subarray(32 * i, 32 * i + 32),
}));
const outputs = voprf.finalizeBatch(items, publicKey, proof);
console.log(`Obtained ${outputs.length} tokens.`);

for (const [i, output] of outputs.entries()) await post('/redeem', nonces[i], output);
console.log('Spent them all.');

await post('/redeem', nonces[0], outputs[0]).catch(({ message }) =>
  console.log(`Refused: ${message}.`),
);
