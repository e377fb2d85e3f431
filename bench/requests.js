// One async call for each request: what a call costs, alone, among others, and while it waits.
import { setBackend } from 'fast-curves';
import { listOf } from './batches-subjects.js';
import { CURVES } from './curves.js';
import { alternateAsync, median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { accepted, message, pool } from './subjects.js';

/** @typedef {import('fast-curves').JobOptions} JobOptions */
/**
 * @typedef {object} Call
 * @property {(i: number) => unknown} sync
 * @property {(i: number, options?: JobOptions) => Promise<unknown>} async
 * @property {(count: number) => () => unknown} batch
 */

const CALLERS = 64;
const CALLS_EACH = 16;
const WAITING = 20_000;
const PACE = { warmUpMs: 200, runMs: 10, rounds: 15, totalMs: 0 };

/** @type {(curve: (typeof CURVES)[number]) => Record<string, Call>} */
function callsOf({ ecdh, schnorr }) {
  const { secretKey } = ecdh.keygen();
  const party = ecdh.party(secretKey);
  const peer = pool(() => ecdh.keygen().publicKey);
  const signer = schnorr.signer(schnorr.keygen().secretKey);
  const { publicKey } = signer;
  const signature = pool((i) => signer.sign(message(i)));
  return {
    verifyAsync: {
      sync: (i) => accepted(schnorr.verify(signature(i), message(i), publicKey)),
      async: (i, options) => schnorr.verifyAsync(signature(i), message(i), publicKey, options),
      batch(count) {
        const items = listOf(count, (i) => ({
          signature: signature(i),
          message: message(i),
          publicKey,
        }));
        return () => schnorr.verifyBatch(items);
      },
    },
    getSharedSecretAsync: {
      sync: (i) => party.getSharedSecret(peer(i)),
      async: (i, options) => party.getSharedSecretAsync(peer(i), options),
      batch(count) {
        const peers = listOf(count, peer);
        return () => ecdh.getSharedSecretBatch(secretKey, peers);
      },
    },
    signAsync: {
      sync: (i) => signer.sign(message(i)),
      async: (i, options) => signer.signAsync(message(i), options),
      batch(count) {
        const messages = listOf(count, message);
        return () => signer.signBatch(messages);
      },
    },
  };
}

/** @param {Call} call */
async function compare(call) {
  /** @param {number} caller */
  async function loop(caller) {
    for (let i = 0; i < CALLS_EACH; i++) accepted(Boolean(await call.async(caller + CALLERS * i)));
  }
  const short = call.batch(CALLERS);
  const [callers, shorts, long, alone, sync] = await alternateAsync(
    [
      { run: () => Promise.all(listOf(CALLERS, loop)), awaited: true },
      { run: () => listOf(CALLS_EACH, short) },
      { run: call.batch(CALLERS * CALLS_EACH) },
      { run: (i) => call.async(i), awaited: true },
      { run: call.sync },
    ],
    PACE,
  );
  return [
    median(callers) / (CALLERS * CALLS_EACH),
    timesFaster(callers, shorts),
    timesFaster(callers, long),
    median(alone.map((micros, round) => micros - sync[round])),
  ].map((figure) => figure.toFixed(2));
}

function liveBytes() {
  globalThis.gc?.();
  globalThis.gc?.(); // buffers are freed in the background, and counted by the next one
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes of a call that waits on a shared signal; and its µs, at a tenth as many and at all. */
async function wait(/** @type {Call} */ call) {
  const controller = new AbortController();
  const options = { signal: controller.signal };
  const start = (/** @type {number} */ count) => listOf(count, (i) => call.async(i, options));
  const times = [];
  for (const count of [WAITING / 10, WAITING / 10, WAITING]) {
    const begun = performance.now();
    await Promise.all(start(count));
    times.push((((performance.now() - begun) * 1000) / count).toFixed(2));
  }
  const before = liveBytes();
  const waiting = start(WAITING);
  const bytes = (liveBytes() - before) / WAITING;
  controller.abort();
  await Promise.allSettled(waiting);
  return [bytes.toFixed(0), ...times.slice(1)];
}

/** The longest that one of many calls takes, in ms, while a job of a million items runs. */
async function behindJob(
  /** @type {Call} */ call,
  /** @type {import('fast-curves').Group} */ group,
) {
  const controller = new AbortController();
  const points = Buffer.alloc(1e6 * group.lengths.point, group.generator);
  const job = group.multiplyBatchAsync(group.randomScalar(), points, { signal: controller.signal });
  let longest = 0;
  for (const end = performance.now() + 500; performance.now() < end; ) {
    const start = performance.now();
    await call.async(0);
    longest = Math.max(longest, performance.now() - start);
  }
  controller.abort();
  await Promise.allSettled([job]);
  return longest.toFixed(1);
}

/** BENCH_ROWS, a pattern such as `wasm GLS254`, picks rows. */
export async function timeRequests() {
  const heads = [
    ...[`${CALLERS} callers, µs`, `× batch of ${CALLERS}`, `× batch of ${CALLERS * CALLS_EACH}`],
    ...['alone, µs more', 'behind a job, ms'],
    ...['waiting, bytes', `µs, ${WAITING / 10} waiting`, `${WAITING} waiting`],
  ];
  for (const { name, kernel } of availableBackends()) {
    setBackend(name);
    const rows = [[`Calls, ${name} ${kernel}`, ...heads]];
    for (const curve of CURVES.slice(0, 2)) {
      for (const [operation, call] of Object.entries(callsOf(curve))) {
        const title = `${curve.name} ${operation}`;
        if (!`${name} ${title}`.match(process.env.BENCH_ROWS ?? '')) continue;
        const figures = [await compare(call), await behindJob(call, curve.group), await wait(call)];
        rows.push([title, ...figures.flat()]);
      }
    }
    if (rows.length > 1) printTable(rows);
  }
}
