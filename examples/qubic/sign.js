// Signs a transfer and prints it. The seed is read from standard input, where `ps` cannot see it.
import { text } from 'node:stream/consumers';
import { bytesToHex } from 'fast-curves';
import { deriveKeys, getTransactionId, signTransaction } from 'fast-curves/qubic';

const [destination, amount, tick, ...rest] = process.argv.slice(2);

try {
  if (![amount, tick].every((digits) => /^\d+$/.test(digits)) || rest.length > 0) {
    throw new Error('usage: node sign.js DESTINATION AMOUNT TICK < seed.txt');
  }
  const keys = deriveKeys(await text(process.stdin));
  const bytes = signTransaction({ destination, amount: BigInt(amount), tick: Number(tick) }, keys);
  console.log(`source       ${keys.identity}`);
  console.log(`transaction  ${bytesToHex(bytes)}`);
  console.log(`id           ${getTransactionId(bytes)}`);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
