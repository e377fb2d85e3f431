// A call can stop anywhere and skip its `finally`: under a timeout of `vm`, or Ctrl-C in a REPL.
import { describe, expect, test } from 'vitest';
import { BACKENDS, runNode, runScript } from './child.js';
import { plantedPackage } from './planted-package.js';

const interruptOn = (backend, args = [], cwd = undefined) =>
  runNode(['test/robustness/loading/residue/interrupt.js', ...args], {
    cwd,
    env: { FAST_CURVES_BACKEND: backend },
  });

/** `interrupt(work, timeout)` repeats `work` until it is stopped. `hang` waits for that. */
const INTERRUPT = `
  import { runInNewContext } from 'node:vm';
  function interrupt(work, timeout = 3) {
    try {
      runInNewContext('for (;;) work()', { work }, { timeout });
    } catch (error) {
      if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
  }
  function hang() {
    for (;;);
  }`;

describe.each(BACKENDS)('on %s', (backend) => {
  const run = (script) => runScript(INTERRUPT + script, { env: { FAST_CURVES_BACKEND: backend } });

  test('the call after any interrupted one is right, and wipes what that left', () => {
    const { interrupted, found } = interruptOn(backend);
    expect(found).toEqual({});
    expect(interrupted).toBeGreaterThan(400);
  });

  test("a short key is not padded with the last call's key", () => {
    const script = `
      import { ecdh } from 'fast-curves/b233';
      const [long, short] = [new Uint8Array(30).fill(0xee, 1), new Uint8Array(28).fill(3)];
      const results = new Set([String(ecdh.getPublicKey(short))]);
      for (let i = 0; i < 20; i++) {
        interrupt(() => ecdh.getPublicKey(long));
        results.add(String(ecdh.getPublicKey(short)));
      }
      console.log(results.size);`;
    expect(run(script)).toBe(1);
  });

  test('first calls, which load a module and may compute its tables, do no lasting harm', () => {
    const script = (interrupts) => `
      import { getBackend } from 'fast-curves';
      const key = new Uint8Array(32).fill(9, 1);
      const results = [];
      for (const curve of ['fourq', 'gls254', 'ted127', 'b233', 'b409']) {
        const { schnorr, ecdsa, group } = await import('fast-curves/' + curve);
        const scheme = schnorr ?? ecdsa;
        const secretKey = new Uint8Array(group.lengths.scalar).fill(9, 1);
        const signs = () => {
          const signature = scheme.sign(key, secretKey);
          return [String(signature), scheme.verify(signature, key, scheme.getPublicKey(secretKey))];
        };
        for (let i = 0; i < ${interrupts}; i++) interrupt(signs, 1 + (i >> 1));
        results.push(signs());
      }
      console.log(JSON.stringify([getBackend(), results]));`;
    expect(run(script(10))).toEqual(run(script(0)));
  });

  test("destroy() also wipes what a signer's interrupted call left", () => {
    const script = `
      import { settle, takeChanged } from './test/robustness/loading/residue/places.js';
      import { ecdsa } from 'fast-curves/b233';
      const { secretKey } = ecdsa.keygen();
      ecdsa.sign(secretKey, secretKey);
      settle();
      const changed = [];
      for (let i = 0; i < 10; i++) {
        const signer = ecdsa.signer(secretKey);
        interrupt(() => signer.sign(secretKey));
        signer.destroy();
        changed.push(...takeChanged().changed.map(({ name }) => name));
      }
      console.log(JSON.stringify(changed));`;
    expect(run(script)).toEqual([]);
  });

  test("a batch's shared secrets so far are wiped", () => {
    const script = `
      import { ecdh } from 'fast-curves/fourq';
      const key = new Uint8Array(32).fill(0x5a);
      const peers = Array(600).fill(ecdh.getPublicKey(key));
      const [secrets, { slice }] = [[], Uint8Array.prototype];
      Uint8Array.prototype.slice = function (...args) {
        if (secrets.length === 300) hang();
        return secrets[secrets.push(slice.apply(this, args)) - 1];
      };
      for (let timeout = 50; secrets.length < 300; timeout *= 2) {
        secrets.length = 0;
        interrupt(() => ecdh.getSharedSecretBatch(key, peers), timeout);
      }
      delete Uint8Array.prototype.slice;
      const filled = () => secrets.filter((bytes) => bytes.some(Boolean)).length;
      const before = filled();
      ecdh.keygen();
      console.log(JSON.stringify([before, filled()]));`;
    expect(run(script)).toEqual([300, 0]);
  });

  test('a job that is stopped as it starts wipes its key, and harms no other call', () => {
    const script = `
      import { ecdh } from 'fast-curves/fourq';
      const key = new Uint8Array(32).fill(0x5a);
      const peers = [ecdh.getPublicKey(key)];
      const made = [];
      globalThis.Uint8Array = new Proxy(Uint8Array, {
        construct: (Class, args) => made[made.push(new Class(...args)) - 1],
      });
      const holdsKey = () => made.some((bytes) => Buffer.from(bytes).includes(Buffer.from(key)));
      const other = ecdh.getSharedSecretAsync(peers[0], peers[0]);
      // The core is wiped just after the job has copied its key.
      Uint8Array.prototype.fill = hang;
      interrupt(() => ecdh.getSharedSecretBatchAsync(key, peers), 1000);
      delete Uint8Array.prototype.fill;
      const before = holdsKey();
      const isRight = String(await other) === String(ecdh.getSharedSecret(peers[0], peers[0]));
      console.log(JSON.stringify([before, isRight, holdsKey()]));`;
    expect(run(script)).toEqual([true, true, false]);
  });

  test('async calls that are stopped anywhere spoil none that share their pages', () => {
    const script = `
      import { ecdh } from 'fast-curves/fourq';
      const [mine, theirs] = ecdh.keygenBatch(2);
      const call = () => ecdh.getSharedSecretAsync(mine.secretKey, theirs.publicKey);
      const secrets = new Set([String(ecdh.getSharedSecret(mine.secretKey, theirs.publicKey))]);
      await call();
      for (let i = 0; i < 30; i++) {
        const before = call();
        interrupt(() => ecdh.getSharedSecretBatchAsync(theirs.secretKey, [mine.publicKey]), 1);
        for (const secret of await Promise.all([before, call()])) secrets.add(String(secret));
      }
      console.log(secrets.size);`;
    expect(run(script)).toBe(1);
  });
});

test.each([
  [
    'the wipe before a call',
    { from: 'wipeLastCall();\n  inUse =', to: 'inUse =' },
    ['gls254 lanes leaves a change in wasm memory'],
  ],
  [
    "the wipe of an interrupted call's arrays",
    { from: 'wipeLastCall();\n  inUse =', to: 'cleanups = []; wipeLastCall(); inUse =' },
    ['fourq.ecdh.getSharedSecretBatch leaves key in an array'],
  ],
  [
    "the wipe of wasm's stack",
    { from: 'stack.fill(0);', to: '' },
    ['gls254 lanes leaves a change in wasm memory'],
  ],
])('the search notices if %s is missing', (_, fault, expected) => {
  const cwd = plantedPackage('interrupted', [fault]);
  const { found } = interruptOn('wasm', ['lanes|fourq.ecdh.getSharedSecretBatch$'], cwd);
  expect(Object.keys(found)).toEqual(expect.arrayContaining(expected));
});
