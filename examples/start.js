// Two parties agree on a key, one signs and the other verifies, on each backend that can run here.
import { bytesToHex, getBackend, setBackend } from 'fast-curves';
import { kx, schnorr } from 'fast-curves/fourq';

/** @type {(label: string, call: () => unknown) => void} */
function time(label, call) {
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 50; round++) {
    const start = performance.now();
    for (let i = 0; i < 100; i++) call();
    best = Math.min(best, (performance.now() - start) * 10);
  }
  console.log(`  ${label.padEnd(14)}${best.toFixed(1).padStart(6)} µs`);
}

function demonstrate() {
  const alice = kx.party(kx.keygen().secretKey);
  const bob = kx.party(kx.keygen().secretKey);
  const aliceKey = bytesToHex(alice.getSharedSecret(bob.publicKey));
  const bobKey = bytesToHex(bob.getSharedSecret(alice.publicKey));
  if (aliceKey !== bobKey) throw new Error('the parties disagree');
  console.log(`  Alice and Bob agree on the key ${aliceKey.slice(0, 16)}…`);

  // A key must not be used with two schemes, so Alice signs with another.
  const signer = schnorr.signer(schnorr.keygen().secretKey);
  const message = new TextEncoder().encode('Pay Bob five coins.');
  const signature = signer.sign(message);
  const altered = new TextEncoder().encode('Pay Bob nine coins.');
  const verify = (text = message) => schnorr.verify(signature, text, signer.publicKey);
  if (!verify() || verify(altered)) throw new Error('verification gave a wrong verdict');
  console.log("  Bob accepts Alice's signature, and refuses it on an altered message");

  time('key exchange', () => alice.getSharedSecret(bob.publicKey));
  time('sign', () => signer.sign(message));
  time('verify', verify);
  for (const holder of [alice, bob, signer]) holder.destroy();
}

let demonstrated = false;
for (const name of /** @type {const} */ (['native', 'wasm'])) {
  try {
    setBackend(name);
  } catch (error) {
    console.log(`Skipped: ${/** @type {Error} */ (error).message}\n`);
    continue;
  }
  console.log(`FourQ on the ${name} backend (${getBackend().kernel})`);
  demonstrate();
  console.log();
  demonstrated = true;
}
if (!demonstrated) process.exitCode = 1;
