// What every job does, wherever its commands run. The code is shared, so FourQ stands for all curves.

import { concatBytes } from '@noble/hashes/utils.js';
import { ecdh, group, schnorr } from 'fast-curves/fourq';
import { describe, expect, test, vi } from 'vitest';
import { expectSame, hex, noise, range } from './support.js';

const TOTAL = 1200;

function fixture() {
  const key = noise(32, 1);
  const publicKey = schnorr.getPublicKey(key);
  const item = { signature: schnorr.sign(key, key), message: key, publicKey };
  const many = (value, total) => Array(total).fill(value);
  const packed = (total) => concatBytes(...many(publicKey, total));
  const jobs = Object.entries({
    getSharedSecretBatchAsync: (options, total) =>
      ecdh.getSharedSecretBatchAsync(key, many(publicKey, total), options),
    verifyBatchAsync: (options, total) => schnorr.verifyBatchAsync(many(item, total), options),
    signBatchAsync: (options, total) => schnorr.signBatchAsync(many(key, total), key, options),
    keygenBatchAsync: (options, total) =>
      ecdh.keygenBatchAsync(total, options).then(({ length }) => length),
    multiplyBatchAsync: (options, total) => group.multiplyBatchAsync(key, packed(total), options),
    hashToGroupBatchAsync: (options, total) =>
      group.hashToGroupBatchAsync(many(key, total), key, options),
  });
  return { key, publicKey, item, many, packed, jobs };
}

/** Counts the turns of the event loop while a job runs. */
async function turnsDuring(job) {
  const { port1, port2 } = new MessageChannel();
  const next = globalThis.setImmediate ?? (() => port2.postMessage(null));
  let turns = 0;
  let running = true;
  function turn() {
    turns++;
    if (running) next(turn);
  }
  port1.onmessage = turn;
  next(turn);
  try {
    await job();
    return turns;
  } finally {
    running = false;
    port1.close();
  }
}

function declareCommonTests(run) {
  test.each([0, 1, TOTAL])('progress rises to the total of %i', async (total) => {
    const calls = [];
    await run({ onProgress: (...args) => calls.push(args) }, total);
    expect(calls.at(-1)).toEqual([total, total]);
    expect(calls.length).toBeGreaterThanOrEqual(total / 256);
    expect(calls.every(([done, all], i) => all === total && done > (calls[i - 1]?.[0] ?? -1))).toBe(
      true,
    );
  });

  test('an abort rejects with its reason, and progress stops', async () => {
    const controller = new AbortController();
    const reason = new Error('enough');
    const onProgress = vi.fn(() => controller.abort(reason));
    await expect(run({ signal: controller.signal, onProgress }, TOTAL)).rejects.toBe(reason);
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  test('an earlier abort rejects, even an empty job', async () => {
    const onProgress = vi.fn();
    for (const total of [0, 1]) {
      await expect(run({ signal: AbortSignal.abort(null), onProgress }, total)).rejects.toBe(null);
    }
    expect(onProgress).not.toHaveBeenCalled();
  });

  test('what onProgress throws rejects the job', async () => {
    const error = new Error('no progress bar');
    const onProgress = vi.fn(() => {
      throw error;
    });
    await expect(run({ onProgress }, TOTAL)).rejects.toBe(error);
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  test('bad options reject', async () => {
    for (const options of [
      ...[0, -1, 1.5, '2', null, Number.NaN].map((threads) => ({ threads })),
      ...[null, {}, true, new AbortController()].map((signal) => ({ signal })),
      ...[null, 'text'].map((onProgress) => ({ onProgress })),
      ...[{ unheardOf: 1 }, null, 1, []],
    ]) {
      await expect(run(options, 1)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
    }
    const absent = { threads: undefined, signal: undefined, onProgress: undefined };
    expectSame(await run(absent, 1), await run({ threads: 1000 }, 1));
  });
}

export function describeJobs() {
  const { key, publicKey, item, many, packed, jobs } = fixture();
  const product = hex(group.multiply(key, publicKey));

  describe.each(jobs)('%s', (_, run) => declareCommonTests(run));

  test('bad arguments reject, and do not throw', async () => {
    const pending = [
      ecdh.getSharedSecretBatchAsync('text', []),
      ecdh.getSharedSecretBatchAsync(key, [...many(publicKey, 300), 'text']),
      schnorr.verifyBatchAsync(null),
      group.multiplyBatchAsync(key, [1]),
      group.hashToGroupBatchAsync([], 'text'),
    ];
    for (const outcome of await Promise.allSettled(pending)) {
      expect(outcome.reason).toBeInstanceOf(TypeError);
    }
  });

  test('the listener of a signal is removed, however the job ends', async () => {
    for (const aborts of [false, true]) {
      const controller = new AbortController();
      const { signal } = controller;
      const [add, remove] = ['add', 'remove'].map((verb) =>
        vi.spyOn(signal, `${verb}EventListener`),
      );
      const job = group.multiplyBatchAsync(key, publicKey, { signal });
      if (aborts) controller.abort();
      const [{ status }] = await Promise.allSettled([job]);
      expect(status).toBe(aborts ? 'rejected' : 'fulfilled');
      expect(add).toHaveBeenCalledTimes(1);
      expect(remove.mock.calls).toEqual(add.mock.calls);
    }
  });

  test('the event loop turns between chunks, also of one long message', async () => {
    const options = { threads: 1 };
    const points = packed(8192);
    const message = noise(512 * 8192);
    expect(await turnsDuring(() => group.multiplyBatchAsync(key, points, options))).toBeGreaterThan(
      4,
    );
    expect(await turnsDuring(() => group.hashToGroupBatchAsync([message], key))).toBeGreaterThan(4);
  });

  test('jobs run side by side, and the abort of one spares the others', async () => {
    const controller = new AbortController();
    const stopping = { signal: controller.signal, onProgress: () => controller.abort() };
    const scalars = range(1, 6).map((seed) => noise(32, seed));
    const [aborted, ...outcomes] = await Promise.allSettled([
      group.multiplyBatchAsync(key, packed(TOTAL), stopping),
      ...scalars.map((k) => group.multiplyBatchAsync(k, packed(70))),
    ]);
    expect(aborted.reason).toBe(controller.signal.reason);
    expect(outcomes.map(({ value }) => hex(value.points))).toEqual(
      scalars.map((k) => hex(group.multiply(k, publicKey)).repeat(70)),
    );
  });

  test('jobs that wait together share one listener, and all hear an abort', async () => {
    const controller = new AbortController();
    const { signal } = controller;
    const add = vi.spyOn(signal, 'addEventListener');
    const calls = range(1, 50).map(() => ecdh.getSharedSecretAsync(key, publicKey, { signal }));
    const other = ecdh.getSharedSecretAsync(key, publicKey);
    controller.abort();
    for (const { reason } of await Promise.allSettled(calls)) expect(reason).toBe(signal.reason);
    expectSame(await other, ecdh.getSharedSecret(key, publicKey));
    expect(add).toHaveBeenCalledTimes(1);
  });

  test('an abort counts even if another listener stops its event', async () => {
    const controller = new AbortController();
    const { signal } = controller;
    signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
    const call = ecdh.getSharedSecretAsync(key, publicKey, { signal });
    controller.abort();
    await expect(call).rejects.toBe(signal.reason);
  });

  test("an option's getter runs on the caller's own object", async () => {
    class Options {
      #clears = true;
      get clearCofactor() {
        return this.#clears;
      }
    }
    const products = await group.multiplyBatchAsync(key, publicKey, new Options());
    expectSame(products.points, group.multiply(key, publicKey, { clearCofactor: true }));
  });

  test('an abort stops a long message on its way', async () => {
    const controller = new AbortController();
    const call = schnorr.signAsync(noise(2 ** 22), key, { signal: controller.signal });
    await schnorr.signAsync(key, key);
    controller.abort();
    await expect(call).rejects.toBe(controller.signal.reason);
  });

  test('a large job has its own copy of every input, to the last item', async () => {
    const [copy, points, message] = [key.slice(), packed(TOTAL), noise(2 ** 20)];
    const [peers, signature] = [many(publicKey.slice(), TOTAL), schnorr.sign(message, key)];
    const pending = Promise.all([
      group.multiplyBatchAsync(copy, points),
      ecdh.getSharedSecretBatchAsync(many(copy, TOTAL), peers),
      schnorr.signBatchAsync([key, message], copy),
    ]);
    for (const bytes of [copy, points, message, peers[0]]) bytes.fill(0);
    const [products, secrets, signatures] = await pending;
    expect(hex(products.points)).toBe(product.repeat(TOTAL));
    expectSame(secrets, many(ecdh.getSharedSecret(key, publicKey), TOTAL));
    expectSame(signatures, [item.signature, signature]);
  });

  test('a forgery stays false when its buffer is filled with the signed message', async () => {
    const message = noise(32, 2);
    const pending = Promise.all([
      schnorr.verifyBatchAsync([{ ...item, message }]),
      schnorr.verifyAsync(item.signature, message, publicKey),
    ]);
    message.set(item.message);
    expect(await pending).toEqual([[false], false]);
  });

  test('key pairs that take several draws of randomness all differ', async () => {
    const pairs = await ecdh.keygenBatchAsync(4200);
    expect(new Set(pairs.map(({ secretKey }) => hex(secretKey))).size).toBe(4200);
    expectSame(pairs.at(-1).publicKey, ecdh.getPublicKey(pairs.at(-1).secretKey));
  });

  test('invalid points are listed in order, whichever thread finishes first', async () => {
    const points = packed(4 * TOTAL);
    const indices = range(0, 47).map((i) => 101 * i);
    for (const index of indices) points.fill(0xff, 32 * index, 32 * index + 32);
    expect((await group.multiplyBatchAsync(key, points)).invalid).toEqual(indices);
  });

  test('an item is copied before the next getter runs, which may fill the same buffer', async () => {
    const buffer = new Uint8Array(32);
    const items = [noise(32, 2), noise(32, 3), key].map((message) => ({
      ...item,
      get message() {
        buffer.set(message);
        return buffer;
      },
    }));
    expect(schnorr.verifyBatch(items)).toEqual([false, false, true]);
    expect(await schnorr.verifyBatchAsync(items)).toEqual([false, false, true]);
  });

  test("the caller's getters and callbacks may call the package", async () => {
    const other = noise(32, 2);
    const nested = [];
    function meddle() {
      ecdh.getSharedSecretBatch(other, [ecdh.getPublicKey(other)]);
      nested.push(ecdh.getSharedSecretAsync(other, publicKey));
    }
    const meddling = (list) =>
      new Proxy(list, {
        get(target, name) {
          meddle();
          return target[name];
        },
      });
    const peers = meddling(many(publicKey, 20));
    const secrets = many(ecdh.getSharedSecret(key, publicKey), 20);
    expectSame(ecdh.getSharedSecretBatch(key, peers), secrets);
    expectSame(await ecdh.getSharedSecretBatchAsync(key, peers, { onProgress: meddle }), secrets);
    expectSame(ecdh.getSharedSecretBatch(meddling(many(key, 20)), peers), secrets);
    expect(schnorr.verifyBatch(meddling(many(meddling(item), 20)))).toEqual(many(true, 20));
    const hashes = (messages) => group.hashToGroupBatch(messages, key);
    expectSame(hashes(meddling(many(key, 20))), hashes(many(key, 20)));
    const nestedSecrets = many(ecdh.getSharedSecret(other, publicKey), nested.length);
    expectSame(await Promise.all(nested), nestedSecrets);
  });
}
