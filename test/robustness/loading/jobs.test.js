// Jobs and the process around them.
import { describe, expect, test } from 'vitest';
import { Command } from '../../../src-ts/generated/abi.ts';
import { BACKENDS, hasAddon } from './child.js';
import { run } from './job-scripts.js';

describe.each(BACKENDS)('on the %s backend', (backend) => {
  test('a pending job keeps the process alive, and nothing does after it', () => {
    const script = `
      import { createHook } from 'node:async_hooks';
      const handles = [];
      createHook({ init: (id, type, trigger, handle) => handle.hasRef && handles.push([type, handle]) }).enable();
      const held = () => handles.filter(([type, handle]) => /WORKER|MESSAGEPORT|Timeout/.test(type) && handle.hasRef()).length;
      job(3000).then(() => job(3000)).then((result) => print([isRight(result), held()]));`;
    expect(run(script, backend)).toEqual([true, 0]);
  });

  test('a job that began under fake timers, which never fire, blocks no later one', () => {
    const script = `
      const real = setImmediate;
      globalThis.setImmediate = () => {};
      const first = job(40);
      await new Promise((resolve) => real(resolve));
      globalThis.setImmediate = real;
      print([isRight(await job(40)), isRight(await first)]);`;
    expect(run(script, backend)).toEqual([true, true]);
  });

  test("progress and results arrive in their own caller's async context", () => {
    const script = `
      import { AsyncLocalStorage } from 'node:async_hooks';
      const storage = new AsyncLocalStorage();
      const seenBy = (count, name) => storage.run(name, async () => {
        const seen = new Set();
        await job(count, { onProgress: () => seen.add(storage.getStore()) });
        await ecdh.getSharedSecretAsync(k, group.generator);
        return [...seen, storage.getStore()].join('');
      });
      print(await Promise.all([seenBy(1, 'a'), seenBy(1, 'b'), seenBy(3000, 'c'), seenBy(3000, 'd')]));`;
    expect(run(script, backend)).toEqual(['aa', 'bb', 'cc', 'dd']);
  });

  test('calls and small jobs from the callbacks of one turn are one command', () => {
    const script = `
      import { Core } from './dist/common.js';
      const { runPiece } = Core.prototype;
      const counts = [];
      Core.prototype.runPiece = function (piece) {
        counts.push(new Uint32Array(piece.buffer)[0] >>> ${Command.lengthShift});
        runPiece.call(this, piece);
      };
      const party = ecdh.party(k);
      const calls = [
        () => ecdh.getSharedSecretAsync(k, group.generator),
        () => ecdh.getSharedSecretAsync(k, new Uint8Array(32).fill(0xff)).catch(({ code }) => code),
        () => party.getSharedSecretAsync(group.generator),
        () => ecdh.getSharedSecretBatchAsync(k, Array(5).fill(group.generator)),
      ];
      const later = (call) => new Promise((resolve) => setImmediate(() => resolve(call())));
      const outcomes = (await Promise.all(calls.map(later))).flat();
      const secret = String(party.getSharedSecret(group.generator));
      print([counts, outcomes.map(String).filter((outcome) => outcome !== secret)]);`;
    expect(run(script, backend)).toEqual([[8], ['INVALID_PUBLIC_KEY']]);
  });

  test('small calls settle in the next turn, even behind a large job or long messages', () => {
    const script = `
      const controller = new AbortController();
      const large = job(200_000, { signal: controller.signal }).catch(({ name }) => name);
      const settled = [];
      const message = new Uint8Array(2 ** 20);
      schnorr.signBatchAsync(Array(20).fill(message), k);
      for (let i = 0; i < 20; i++) {
        let count = 0;
        for (let j = 0; j < 4; j++) job(1).then(() => count++);
        schnorr.signBatchAsync([k, k], k).then(() => count++);
        await turn();
        settled.push(count);
      }
      controller.abort();
      print([[...new Set(settled)], await large]);`;
    expect(run(script, backend)).toEqual([[5], 'AbortError']);
  });

  test('a waiting line of small calls keeps nothing of those that have settled', () => {
    const script = `
      const secret = new WeakRef(await ecdh.getSharedSecretAsync(k, group.generator));
      await turn();
      await turn();
      gc();
      print(secret.deref() === undefined);`;
    expect(run(script, backend, { flags: ['--expose-gc'] })).toBe(true);
  });

  test('the process may exit during a job', () => {
    const script = `job(50_000, { onProgress(done) { print(done < 50_000); process.exit(); } });`;
    expect(run(script, backend)).toBe(true);
  });

  test('a worker may run a job, and be ended during one', () => {
    const script = `
      import { once } from 'node:events';
      const work = \`
        import { parentPort } from 'node:worker_threads';
        import { group } from '\${import.meta.resolve('fast-curves/fourq')}';
        const points = Buffer.concat(Array(2000).fill(group.generator));
        const onProgress = () => parentPort.postMessage(null);
        for (;;) await group.multiplyBatchAsync(group.randomScalar(), points, { onProgress });\`;
      const url = new URL('data:text/javascript,' + encodeURIComponent(work));
      for (let i = 1; i <= 3; i++) {
        const worker = new threads.Worker(url, { execArgv: [] });
        for (let j = 0; j < i; j++) await once(worker, 'message');
        await worker.terminate();
      }
      print(isRight(await job(100)));`;
    expect(run(script, backend)).toBe(true);
  });

  test.skipIf(!hasAddon)('the backend may change during a job', () => {
    const script = `
      let calls = 0;
      print(isRight(await job(2000, { onProgress: () => setBackend(calls++ % 2 ? 'wasm' : 'native') })));`;
    expect(run(script, backend)).toBe(true);
  });

  test('no copy of a secret or a result outlives a batch, even a failed one', () => {
    const script = `
      const peers = Array(700).fill(group.generator);
      const secrets = [k, ecdh.getSharedSecret(k, group.generator), group.multiplyBase(k)];
      const points = packed(group.generator, 700);
      const arrays = [];
      const keep = (array) => (arrays.push(array), array);
      const { slice, set, subarray } = Object.getPrototypeOf(Uint8Array.prototype);
      Uint8Array.prototype.slice = function (...args) { return keep(slice.apply(this, args)); };
      Uint8Array.prototype.set = function (...args) { return set.apply(keep(this), args); };
      Uint8Array.prototype.subarray = function (...args) { return subarray.apply(keep(this), args); };
      const failing = { onProgress(done) { if (done > 300) throw new Error(); } };
      const outcomes = await Promise.allSettled([
        ecdh.getSharedSecretBatchAsync(k, peers, failing),
        ecdh.getSharedSecretBatchAsync(peers.map(() => k), peers, failing),
        group.multiplyBatchAsync(k, points, failing),
        (async () => ecdh.getSharedSecretBatch(k, [...peers, 'text']))(),
        ecdh.getSharedSecretBatchAsync(k, Array(700).fill(new Uint8Array(32))),
      ]);
      const holds = (array) => array.length > 0 && secrets.some((secret) => Buffer.from(array).includes(secret));
      print([outcomes.map(({ status }) => status[0]).join(''), arrays.length > 500, arrays.filter(holds).length]);`;
    expect(run(script, backend)).toEqual(['rrrrf', true, 0]);
  });
});
