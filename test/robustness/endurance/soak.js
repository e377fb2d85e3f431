// node --expose-gc test/robustness/endurance/soak.js [--calls 10000000] [--seed 1]
// Makes mixed calls on the backend of FAST_CURVES_BACKEND, a third of them bad, and fails if memory
// grows, or if a good call is refused or a bad one is not.
import { parseArgs } from 'node:util';
import { CurveError, getBackend } from 'fast-curves';
import { group } from 'fast-curves/fourq';
import { isRefusal, KINDS, mixedCalls } from '../../api/contract/mixed-calls.js';

const SAMPLES = 40;
const KIB = 1024;

/** In KiB. Code that the engine compiles late lies on the heap, and RSS has the collector's slack. */
const MOST_GROWTH = { rss: 16 * KIB, heapUsed: KIB, external: KIB / 2 };

const { values } = parseArgs({
  options: { calls: { type: 'string', default: '1e7' }, seed: { type: 'string', default: '1' } },
});
const calls = Number(values.calls);
const callAt = mixedCalls({ seed: Number(values.seed) });

async function isRefused({ kind, run }) {
  try {
    return isRefusal(kind.isAsync ? await run() : run());
  } catch (error) {
    if (error instanceof CurveError || error instanceof TypeError) return true;
    throw error;
  }
}

async function sample() {
  // Workers end when idle. This has them in every sample, and not only in some.
  await group.multiplyBatchAsync(group.randomScalar(), new Uint8Array(32 * 128));
  globalThis.gc();
  globalThis.gc(); // Buffers are freed in the background, and counted by the next one.
  return process.memoryUsage();
}

// A curve takes its memory at its first call, which for a rare one could come late.
for (const kind of KINDS) {
  await mixedCalls({ badShare: 0, weigh: (other) => Number(other === kind), mostItems: 1 })(
    0,
  ).run();
}

const counts = new Map();
const samples = [];
const report = { kernel: getBackend().kernel, calls, refused: 0, wrong: 0 };
for (let index = 0; index < calls; index++) {
  const call = callAt(index);
  const refused = await isRefused(call);
  counts.set(call.kind, (counts.get(call.kind) ?? 0) + 1);
  if (refused) report.refused++;
  if (refused === call.isGood) report.wrong++;
  if (index + 1 >= ((samples.length + 1) * calls) / SAMPLES) samples.push(await sample());
}

/** The first half warms up. A leak raises even the least of a stretch, and a passing peak does not. */
const least = (field, from, to) =>
  Math.round(
    Math.min(...samples.slice(from * SAMPLES, to * SAMPLES).map((use) => use[field])) / KIB,
  );

report.kinds = `${counts.size} of ${KINDS.length}, the rarest ${Math.min(...counts.values())} times`;
report.grown = [];
for (const [field, most] of Object.entries(MOST_GROWTH)) {
  const eighths = Array.from({ length: 8 }, (_, i) => least(field, i / 8, (i + 1) / 8));
  report[`${field}, KiB`] = eighths.join(' ');
  if (eighths[7] - eighths[3] > most) report.grown.push(field);
}
console.log(JSON.stringify(report, null, 2));
if (report.wrong > 0 || report.grown.length > 0) process.exitCode = 1;
