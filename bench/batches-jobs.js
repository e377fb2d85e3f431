// Jobs: what threads gain and how long the event loop stalls, beside what the machine allows.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setBackend } from 'fast-curves';
import * as b409 from 'fast-curves/b409';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { listOf } from './batches-subjects.js';
import { median, time, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';
import { message } from './subjects.js';

/** @typedef {import('fast-curves').JobOptions} JobOptions */
/** @typedef {{ batch(): unknown, job(options?: JobOptions): Promise<unknown> }} Work */
/** @typedef {{ setUp?: { backend: 'native' | 'wasm', title: string, items: number } }} Order */
/** @typedef {import('node:child_process').ChildProcess} Child */

const ROUNDS = 9;
const JOB_MS = 120;

/** @type {(group: import('fast-curves').Group) => (count: number) => Work} */
export const products = (group) => (count) => {
  const k = group.randomScalar();
  const packed = Buffer.alloc(count * group.lengths.point, group.multiplyBase(k));
  const clearCofactor = true;
  return {
    batch: () => group.multiplyBatch(k, packed, { clearCofactor }),
    job: (options) => group.multiplyBatchAsync(k, packed, { ...options, clearCofactor }),
  };
};

/**
 * Ways to make work of some size.
 * @type {(name: string, curve: typeof fourq | typeof gls254) => Record<string, (count: number) => Work>}
 */
const workOn = (name, { ecdh, schnorr, group }) => ({
  [`${name} multiplyBatch`]: products(group),
  [`${name} getSharedSecretBatch`](count) {
    const { secretKey, publicKey } = ecdh.keygen();
    const peers = Array(count).fill(publicKey);
    return {
      batch: () => ecdh.getSharedSecretBatch(secretKey, peers),
      job: (options) => ecdh.getSharedSecretBatchAsync(secretKey, peers, options),
    };
  },
  [`${name} verifyBatch`](count) {
    const { secretKey, publicKey } = schnorr.keygen();
    const signature = schnorr.sign(message(0), secretKey);
    const items = Array(count).fill({ signature, message: message(0), publicKey });
    return {
      batch: () => schnorr.verifyBatch(items),
      job: (options) => schnorr.verifyBatchAsync(items, options),
    };
  },
  [`${name} hashToGroupBatch`](count) {
    const messages = listOf(count, message);
    return {
      batch: () => group.hashToGroupBatch(messages, message(0)),
      job: (options) => group.hashToGroupBatchAsync(messages, message(0), options),
    };
  },
});

export const FOURQ_WORK = workOn('FourQ', fourq);

/** @type {typeof FOURQ_WORK} */
export const WORK = {
  ...FOURQ_WORK,
  ...workOn('GLS254', gls254),
  'B-409 multiplyBatch': products(b409.group),
};

/**
 * In ms: a job's time; that of the call itself, which packs; and after that, the longest gap between
 * the ticks of a 1 ms timer.
 * @param {() => Promise<unknown>} job
 */
export async function watch(job) {
  const start = performance.now();
  const pending = job();
  const packed = performance.now();
  let [last, stall] = [packed, 0];
  function tick() {
    const now = performance.now();
    [last, stall] = [now, Math.max(stall, now - last)];
  }
  const timer = setInterval(tick, 1);
  const result = await pending;
  tick();
  clearInterval(timer);
  return { ms: last - start, packing: packed - start, stall, result };
}

/** @type {(child: Child, order?: Order) => Promise<unknown>} */
function ask(child, order = {}) {
  child.send(order);
  return once(child, 'message');
}

/** @type {(backend: 'native' | 'wasm', title: string, counts: number[], children: Child[]) => Promise<string[]>} */
async function measure(backend, title, counts, children) {
  const probe = WORK[title](256);
  probe.batch();
  const items = 512 * Math.ceil((JOB_MS * 1000 * 256) / time(probe.batch, 0, 1) / 512);
  const { batch, job } = WORK[title](items);
  await Promise.all(
    children.map((child) => ask(child, { setUp: { backend, title, items: items / 2 } })),
  );
  await job();

  // Each does half of the items, one after the other or both at once.
  const [first, second] = children;
  const candidates = [
    async () => batch(),
    () => ask(first).then(() => ask(second)),
    () => Promise.all([ask(first), ask(second)]),
    ...counts.map((threads) => () => job({ threads })),
  ];
  /** @type {{ times: number[], packings: number[], stalls: number[] }[]} */
  const samples = candidates.map(() => ({ times: [], packings: [], stalls: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, candidate] of candidates.entries()) {
      const { ms, packing, stall } = await watch(candidate);
      samples[i].times.push(ms);
      samples[i].packings.push(packing);
      samples[i].stalls.push(stall);
    }
  }
  const [plain, inTurn, atOnce, ...jobs] = samples;
  return [
    (median(plain.times) * 1000) / items,
    100 / timesFaster(jobs[0].packings, plain.times),
    timesFaster(jobs[0].times, plain.times),
    ...jobs.slice(1).map(({ times }) => timesFaster(times, jobs[0].times)),
    timesFaster(atOnce.times, inTurn.times),
    ...[jobs, [inTurn, atOnce]].map((runs) => Math.max(...runs.flatMap(({ stalls }) => stalls))),
  ].map((figure) => figure.toFixed(2));
}

/** BENCH_ROWS, a pattern such as `wasm B-409`, picks rows. */
export async function timeJobs() {
  const counts = [...new Set([1, 2, availableParallelism()])];
  const children = listOf(2, () => fork(new URL('batches-process.js', import.meta.url)));
  const heads = [
    ...['µs, sync', 'packing, %', '1 thread, × sync'],
    ...counts.slice(1).map((threads) => `${threads} threads, × 1`),
    ...['2 processes, × 1', 'stall, ms', 'beside the processes'],
  ];
  for (const { name, kernel } of availableBackends()) {
    setBackend(name);
    const rows = [[`Jobs, ${name} ${kernel}`, ...heads]];
    for (const title of Object.keys(WORK)) {
      if (!`${name} ${title}`.match(process.env.BENCH_ROWS ?? '')) continue;
      rows.push([title, ...(await measure(name, title, counts, children))]);
    }
    if (rows.length > 1) printTable(rows);
  }
  for (const child of children) child.disconnect();
}
