// Wasm's workers: how many start, their absence, and their end.
import { describe, expect, test } from 'vitest';
import { run } from './job-scripts.js';

describe('workers', () => {
  const withWorker = (body) => `
    const { Worker } = threads;
    const started = [];
    threads.Worker = function (source, options) { ${body} };`;

  test('start as the work needs them, and more than eight only if `threads` asks', () => {
    const script = `${withWorker('return started[started.push(new Worker(source, options)) - 1];')}
      process.getBuiltinModule('node:os').availableParallelism = () => 64;
      async function until(count, threads) {
        const controller = new AbortController();
        let more = 40;
        const onProgress = () => started.length >= count && --more === 0 && controller.abort();
        await job(1e6, { threads, signal: controller.signal, onProgress }).catch(() => {});
      }
      const late = { aborted: false, addEventListener: () => (late.aborted = true), removeEventListener() {} };
      const counts = [];
      for (const work of [() => job(20), () => job(9000, { signal: late }).catch(() => {}), () => until(1, 1), () => job(110), () => until(8), () => until(10, 10)]) {
        await work();
        counts.push(started.length);
      }
      print(counts);`;
    expect(run(script, 'wasm')).toEqual([0, 0, 1, expect.toBeOneOf([2, 3]), 8, 10]);
  });

  test('two jobs of one thread each get a worker each', () => {
    const script = `${withWorker('return started[started.push(new Worker(source, options)) - 1];')}
      process.getBuiltinModule('node:os').availableParallelism = () => 64;
      await Promise.all([job(4000, { threads: 1 }), job(4000, { threads: 1 })]);
      print(started.length);`;
    expect(run(script, 'wasm')).toBe(2);
  });

  test.each([
    ['throws', "throw new Error('no workers here');"],
    ['comes as an error event', "return new Worker('throw new Error()', options);"],
    ['comes as an exit', "return new Worker('process.exit()', options);"],
  ])('jobs run in slices, whatever the clock says, if a refusal %s', (_, body) => {
    const script = `${withWorker(body)}
      performance.now = Date.now = () => 0;
      let [items, most] = [0, 0];
      const count = () => ([items, most] = [0, Math.max(most, items)], setImmediate(count).unref());
      count();
      function counted(last = 0) {
        return job(1500, { onProgress: (done) => ([items, last] = [items + done - last, done]) });
      }
      const results = await Promise.all([counted(), counted()]);
      print([results.every(isRight), most]);`;
    const [isRight, most] = run(script, 'wasm');
    expect(isRight).toBe(true);
    expect(most).toBeGreaterThan(16);
    expect(most).toBeLessThanOrEqual(128);
  });

  test("a worker's memory holds neither the scalar nor a product when it answers", () => {
    const watcher = `{
      const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
      const { postMessage } = parentPort;
      let memory;
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(module) { super(module); memory = Buffer.from(this.exports.memory.buffer); }
      };
      parentPort.postMessage = (...args) => {
        workerData.seen[+workerData.secrets.some((secret) => memory.includes(secret))] = 1;
        postMessage.apply(parentPort, args);
      };
    }`;
    const start = `return new Worker(${JSON.stringify(watcher)} + source, { ...options, workerData });`;
    const script = `${withWorker(start)}
      const seen = new Uint8Array(new SharedArrayBuffer(2));
      const workerData = { seen, secrets: [k, group.multiplyBase(k)] };
      await job(400, { threads: 1 });
      print({ clean: seen[0], dirty: seen[1] });`;
    expect(run(script, 'wasm')).toEqual({ clean: 1, dirty: 0 });
  });

  test('a worker that stops rejects its job, and the next job gets another', () => {
    const script = `${withWorker('return started[started.push(new Worker(source, options)) - 1];')}
      const stopping = { threads: 1, onProgress: () => started[0].terminate() };
      const message = await job(100_000, stopping).catch((error) => error.message);
      print([message, isRight(await job(400, { threads: 1 })), started.length]);`;
    expect(run(script, 'wasm')).toEqual(['fast-curves: a worker stopped', true, 2]);
  });
});
