// One worker of terminations.js. It signs, waits for the word, and begins a very long call.
import { parentPort, workerData } from 'node:worker_threads';
import { getBackend, setBackend } from 'fast-curves';
import { group, schnorr } from 'fast-curves/fourq';
import { Core } from '../../../dist/common.js';

const { backend, kind, key, items, steps, hasEnded } = workerData;

/** Zeros that are only read take no memory. They are a message, and points with y = 0. */
const zeros = () => new Uint8Array(32 * items);
const step = () => Atomics.add(steps, 0, 1);

const CALLS = {
  single: () => schnorr.sign(zeros(), key),
  batch: () => group.multiplyBatch(key, zeros()),
  // A job copies its points, so it gets no more than take some seconds.
  job: () => group.multiplyBatchAsync(key, zeros().subarray(0, 2 ** 23), { onProgress: step }),
};

setBackend(backend);
parentPort.postMessage({ backend: getBackend().name, signature: schnorr.sign(key, key) });

// A step is a command that the core has finished, or a job's progress.
for (const name of ['run', 'runPiece']) {
  const run = Core.prototype[name];
  Core.prototype[name] = function (...args) {
    const status = run.apply(this, args);
    step();
    return status;
  };
}

parentPort.once('message', async () => {
  try {
    await CALLS[kind]();
  } finally {
    // Termination runs no `finally`.
    Atomics.store(hasEnded, 0, 1);
  }
});
