// The addon's use of Node's thread pool.
import { availableParallelism } from 'node:os';
import { describe, expect, test } from 'vitest';
import { loadAddon } from '../../../dist/backend/host-node.js';
import { Op, Status } from '../../../src-ts/generated/abi.ts';
import { hasAddon, runScript } from './child.js';
import { PRELUDE } from './job-scripts.js';

const SPY = `
  const { dlopen } = process;
  let [tasks, mostTasks, addon, lastList] = [0, 0];
  process.dlopen = (module, file) => {
    dlopen(module, file);
    addon = module.exports;
    module.exports = { ...addon, async runOnPool(list) {
      mostTasks = Math.max(mostTasks, (tasks += list.length));
      lastList = list.map(({ kernel, module, bytes }) => ({ kernel, module, bytes: bytes.slice() }));
      await addon.runOnPool(list);
      tasks -= list.length;
    } };
  };`;

const spied = (script, size) =>
  runScript(SPY + PRELUDE + script, { env: { UV_THREADPOOL_SIZE: size } });

describe.skipIf(!hasAddon)("Node's thread pool", () => {
  test('every core works, even from one place', () => {
    const script = `
      const results = await Promise.all([job(4000), job(4000), job(4000)]);
      print([results.every(isRight), addon.poolPlaces(), mostTasks]);`;
    expect(spied(script, '2')).toEqual([true, { all: 1, free: 1 }, availableParallelism()]);
  });

  test('`threads` caps the pieces that run at once', () => {
    const script = 'print([isRight(await job(4000, { threads: 1 })), mostTasks]);';
    expect(spied(script, '4')).toEqual([true, 1]);
  });

  test("one thread stays free for files, whatever the process's other threads ask for", () => {
    const work = `${SPY}${PRELUDE}
      group.multiplyBase(k);
      threads.parentPort.postMessage(null);
      const [tasksOfMain] = await (await import('node:events')).once(threads.parentPort, 'message');
      const { free } = addon.poolPlaces();
      const right = isRight(await job(2000));
      // As if the last place had been taken just after it was seen to be free.
      const pending = addon.runOnPool(tasksOfMain);
      await (await import('node:fs/promises')).stat('.');
      await pending;
      threads.parentPort.postMessage({ free, right, mostTasks, raced: tasksOfMain[0].bytes });`;
    const script = `
      import { once } from 'node:events';
      const source = ${JSON.stringify(work)}.replace(/'(fast-curves.*?)'/g, (_, name) => JSON.stringify(import.meta.resolve(name)));
      const worker = new threads.Worker(new URL('data:text/javascript,' + encodeURIComponent(source)), { execArgv: [], env: {} });
      await once(worker, 'message');
      await job(1000, { threads: 1 });
      const [task] = lastList;
      const long = Buffer.concat(Array(400).fill(task.bytes));
      addon.runOnPool([{ ...task, bytes: long }]);
      worker.postMessage([task]);
      const [{ raced, ...report }] = await once(worker, 'message');
      const isStillTaken = addon.poolPlaces().free === 0;
      print({ ...report, isStillTaken, raced: Buffer.from(raced).includes(group.multiplyBase(k)) });`;
    const expected = { free: 0, right: true, mostTasks: 0, isStillTaken: true, raced: true };
    expect(spied(script, '2')).toEqual(expected);
  });

  test('the addon refuses a task that is malformed', () => {
    const { runOnPool } = loadAddon();
    const good = { kernel: 0, module: 0, bytes: new Uint8Array(0) };
    const arrays = [new Uint32Array(8), null].map((bytes) => ({ bytes }));
    for (const bad of [{ kernel: 99 }, { module: 99 }, { module: 'text' }, ...arrays]) {
      expect(() => runOnPool([good, { ...good, ...bad }])).toThrow(/refused a task/);
    }
  });

  test.each([
    [Status.ok, 512, 0, 512],
    [Status.badCommand, 512, 0, 496],
    [Status.badCommand, 512, 528, 1024],
    [Status.badCommand, 2 ** 20, 0, 2 ** 20],
  ])(
    'status %i comes of a step of %i bytes that keeps %i, in %i',
    async (status, size, kept, room) => {
      const words = new Uint32Array(4 + room / 4);
      words.set([Op.scalarAdd, size, kept, Status.badCommand]);
      await loadAddon().runOnPool([{ kernel: 0, module: 0, bytes: new Uint8Array(words.buffer) }]);
      expect(words[3]).toBe(status);
    },
  );
});
