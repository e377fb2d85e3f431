// A call that is made of several batches. It is written once, as a generator that yields each batch
// and is given its result. The synchronous call runs those in place, and its twin as jobs.
import { requireOptions } from '../../arguments.js';
import { type Core, temporary } from '../../backend/core.js';
import type { WithCore } from '../../backend/select.js';
import { secretBytes } from '../../backend/slots.js';
import type { Bytes, JobOptions } from '../../types.js';
import type { Batch } from './batch.js';
import { runJob } from './job.js';
import { splitOptions } from './job-options.js';
import { runBatchOn } from './run.js';

export interface Steps {
  readonly isAsync: boolean;
  /** For single operations between the batches. */
  readonly call: WithCore;
  /** Private memory, which is wiped when the whole call ends. */
  keep(length: number): Bytes;
  /** Says how many items the caller has given, and how many batches are to come. */
  plan(items: number, batches: number): void;
}

/** It must have copied all the caller's bytes by its first batch. */
export type Program<T> = Generator<Batch<unknown>, T, unknown>;

export function* run<T>(batch: Batch<T>): Program<T> {
  return (yield batch) as T;
}

/** For a synchronous call, which has the core from start to end. */
export function stepsOn(core: Core): Steps {
  return { isAsync: false, call: (work) => work(core), keep: temporary, plan() {} };
}

export function runSteps<T>(withCore: WithCore, start: (steps: Steps) => Program<T>): T {
  return withCore((core) => {
    const program = start(stepsOn(core));
    let next = program.next();
    while (!next.done) next = program.next(runBatchOn(core, next.value));
    return next.value;
  });
}

export async function runStepsAsync<T>(
  withCore: WithCore,
  options: JobOptions | undefined,
  start: (steps: Steps) => Program<T>,
): Promise<T> {
  const [{ threads, signal, onProgress }, others] = splitOptions<object>(options);
  requireOptions(others);
  if (signal?.aborted) throw signal.reason;
  const kept: Bytes[] = [];
  let [items, batches, finished, told] = [0, 1, 0, 0];

  /** Each batch counts for the same share of the items. */
  function tell(done: number, total: number): void {
    const share = Math.floor((items * (finished + (total && done / total))) / batches);
    if (share <= told || share >= items) return;
    told = share;
    onProgress?.(share, items);
  }

  try {
    const program = start({
      isAsync: true,
      call: withCore,
      keep: (length) => kept[kept.push(secretBytes(length)) - 1] as Bytes,
      plan(...counts) {
        [items, batches] = counts;
      },
    });
    let next = program.next();
    for (; !next.done; finished++) {
      const batch = next.value;
      const result = await runJob({ threads, signal, onProgress: onProgress && tell }, () => batch);
      // The last step makes the caller's arrays, which nothing would wipe if the call failed after it.
      if (finished + 1 === batches) onProgress?.(items, items);
      if (signal?.aborted) throw signal.reason;
      next = program.next(result);
    }
    return next.value;
  } finally {
    for (const bytes of kept) bytes.fill(0);
  }
}
