import { expect, test } from 'vitest';
import { hasAddon, runScript } from './child.js';

// Workers are ended after 0 to 78 ms: while they load, and in the middle of calls.
const SCRIPT = `
  import { once } from 'node:events';
  import { setTimeout } from 'node:timers/promises';
  import { Worker } from 'node:worker_threads';
  import { schnorr } from 'fast-curves/fourq';
  const work = \`
    import { parentPort } from 'node:worker_threads';
    import { schnorr } from '\${import.meta.resolve('fast-curves/fourq')}';
    const key = new Uint8Array(32);
    parentPort.postMessage(schnorr.sign(key, key));
    for (;;) schnorr.sign(key, key);\`;
  const start = () => new Worker(new URL('data:text/javascript,' + encodeURIComponent(work)), { execArgv: [] });
  for (let i = 0; i < 40; i++) {
    const worker = start();
    await setTimeout(2 * i);
    await worker.terminate();
  }
  const key = new Uint8Array(32);
  const verdicts = await Promise.all([start(), start(), start()].map(async (worker) => {
    const [signature] = await once(worker, 'message');
    const valid = schnorr.verify(signature, key, schnorr.getPublicKey(key));
    await worker.terminate();
    return valid;
  }));
  console.log(JSON.stringify(verdicts));`;

test.for(['wasm', 'native'])('workers use the %s backend and can be ended', (backend, { skip }) => {
  skip(backend === 'native' && !hasAddon);
  expect(runScript(SCRIPT, { env: { FAST_CURVES_BACKEND: backend } })).toEqual([true, true, true]);
});
