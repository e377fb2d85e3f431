// Workers are ended in the middle of jobs; then two more, side by side, run the program.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { check } from './check.js';
import entries from './entries.js';

async function firstMessage(task) {
  const worker = new Worker(new URL(import.meta.url), { workerData: task });
  const [message] = await once(worker, 'message');
  await worker.terminate();
  return message;
}

if (isMainThread) {
  for (let i = 0; i < 4; i++) await firstMessage('job');
  console.log(JSON.stringify(await Promise.all(['check', 'check'].map(firstMessage))));
} else if (workerData === 'job') {
  const { group } = entries['fast-curves/fourq'];
  const onProgress = () => parentPort.postMessage('busy');
  group.hashToGroupBatchAsync(Array(2e5).fill(group.generator), group.generator, { onProgress });
} else {
  parentPort.postMessage(await check(entries));
}
