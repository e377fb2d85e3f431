// Signing and verifying 1 MiB to 1 GiB: the time for each byte should not change, nor memory grow.
import { randomBytes } from 'node:crypto';
import { setBackend } from 'fast-curves';
import { hasher, signatureSubjects } from './long-messages-schemes.js';
import { median, time } from './measure.js';
import { availableBackends, printTable } from './report.js';

/** @typedef {import('./long-messages-schemes.js').Subject} Subject */

const MIB = 2 ** 20;
const SIZES = [1, 16, 128, 1024];

/** A prime, so that no two chunks of the message are alike. */
const PERIOD = 1_000_003;

const peakMib = () => process.resourceUsage().maxRSS / 1024;

/** @type {(subject: Subject, message: Uint8Array) => { figures: number[], signature: Buffer }} */
function measure({ name, hash, sign, verify }, message) {
  let signature = Buffer.alloc(0);
  const operations = [
    () => (signature = Buffer.from(sign(message))),
    () => verify(signature, message) || fail(`${name} refused its own signature`),
    () => hasher(hash)(message),
  ];
  const rounds = Array.from({ length: message.length > MIB ? 1 : 9 }, () =>
    operations.map((run) => (time(run, 0, 1) * 1000) / message.length),
  );
  const [signs, verifies, hashes] = operations.map((_, i) => median(rounds.map((row) => row[i])));
  return { figures: [signs, verifies, signs / hashes, verifies / hashes], signature };
}

/** @param {string} message */
function fail(message) {
  throw new Error(message);
}

/** BENCH_CURVES, such as `FourQ,Qubic`, picks curves, and BENCH_MIB caps the size. */
export function timeLongMessages() {
  const { BENCH_CURVES, BENCH_MIB = Infinity } = process.env;
  const subjects = signatureSubjects().filter(({ name }) => BENCH_CURVES?.includes(name) ?? true);
  const sizes = SIZES.filter((size) => size <= Number(BENCH_MIB));
  const whole = Buffer.alloc(Math.max(...sizes) * MIB, randomBytes(PERIOD));
  const before = peakMib();
  /** A signature that was checked on one backend needs no check on the other. @type {Set<string>} */
  const right = new Set();

  /** @type {(subject: Subject, size: number) => string[]} */
  function row(subject, size) {
    const message = whole.subarray(0, size * MIB);
    const { figures, signature } = measure(subject, message);
    const isRight = right.has(signature.toString('hex')) || subject.isRight(signature, message);
    if (isRight === false) fail(`${subject.name} signed ${size} MiB wrongly`);
    if (isRight) right.add(signature.toString('hex'));
    const cells = [...figures, peakMib() - before].map((figure) => figure.toFixed(2));
    return [`${subject.name}, ${subject.hash}`, `${size}`, ...cells, isRight ? 'yes' : 'no'];
  }

  const heads = [
    'MiB',
    'sign, ns a byte',
    'verify, ns a byte',
    "sign ÷ Node's hash",
    "verify ÷ Node's hash",
  ];
  for (const { name, kernel } of availableBackends()) {
    setBackend(name);
    printTable([
      [`Long messages, ${name} ${kernel}`, ...heads, 'peak growth so far, MiB', 'checked'],
      ...subjects.flatMap((subject) => sizes.map((size) => row(subject, size))),
    ]);
  }
}
