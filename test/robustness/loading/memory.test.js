// What stays in memory: the wasm instance's whole memory, and the addon's scratch buffer.
import { setBackend } from 'fast-curves';
import { ecdh, schnorr } from 'fast-curves/fourq';
import { methods } from 'fast-curves/methods';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { Size, Slot } from '../../../src-ts/generated/abi.ts';
import { SECRET_CALLS } from '../../api/contract/secret-calls.js';
import { expectSame, noise, thrownBy } from '../../api/contract/support.js';
import { CURVES } from '../../api/curves.js';
import { hasAddon } from './child.js';

const instances = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module) {
    super(module);
    if (this.exports.memory) instances.push(this.exports);
  }
};
const dlopen = vi.spyOn(process, 'dlopen');

/** All of it but the slots for a verifier's table and for buckets, which are public and not wiped. */
const wasmMemory = () =>
  Buffer.concat(
    instances.flatMap(({ memory, scratch }) => [
      new Uint8Array(memory.buffer, 0, scratch() + Slot.table),
      new Uint8Array(memory.buffer, scratch() + Size.scratch),
    ]),
  );

describe('wasm', () => {
  let pristine;

  beforeAll(() => {
    setBackend('wasm');
    // These load every module and compute its public tables, after which no call may change a byte.
    for (const { ecdh, schnorr, ecdsa } of Object.values(CURVES)) {
      const scheme = schnorr ?? ecdsa;
      const { secretKey, publicKey } = (scheme ?? ecdh).keygen();
      if (!scheme) continue;
      const [message, many] = [noise(1), (item) => Array(64).fill(item)];
      const [signature] = scheme.signBatch(many(message), secretKey);
      scheme.verify(signature, message, publicKey);
      scheme.verifyBatch(many({ signature, message, publicKey }));
    }
    for (const curve of ['gls254', 'b233', 'b409']) {
      const { group } = CURVES[curve];
      methods.find((method) => method.curve === curve).run(group.randomScalar(), group.generator);
    }
    for (const { curve, kind, run } of methods) {
      if (curve === 'ted127' && kind === 'fixed-base') run(noise(32));
    }
    pristine = wasmMemory();
  });

  test('the memory is at most 2 MiB and cannot grow', () => {
    expect(instances.length).toBeGreaterThan(0);
    for (const { memory } of instances) {
      expect(memory.buffer.byteLength).toBeLessThanOrEqual(2 ** 21);
      expect(() => memory.grow(1)).toThrow(RangeError);
    }
  });

  test.each(SECRET_CALLS)('%s, and leaves no trace', (_, call) => {
    expect(call()).toBe(true);
    expect(wasmMemory().equals(pristine)).toBe(true);
  });

  test('a large message and many failing calls leave no trace', () => {
    const [key, message] = [noise(32), noise(2 ** 24)];
    const publicKey = schnorr.getPublicKey(key);
    const signature = schnorr.sign(message, key);
    expect(schnorr.verify(signature, message, publicKey)).toBe(true);
    message[2 ** 23] ^= 1;
    expect(schnorr.verify(signature, message, publicKey)).toBe(false);
    const badKey = new Uint8Array(32);
    for (let i = 0; i < 2000; i++) thrownBy(() => ecdh.getSharedSecret(key, badKey));
    expect(wasmMemory().equals(pristine)).toBe(true);
  });

  test("calls that overflow the engine's stack do no lasting harm", () => {
    const key = noise(32);
    const expected = schnorr.sign(key, key);
    let overflows = 0;
    function descend() {
      try {
        return descend();
      } catch {
        overflows++;
        return schnorr.sign(key, key);
      }
    }
    expectSame(descend(), expected);
    expect(overflows).toBeGreaterThan(2);
    expect(wasmMemory().equals(pristine)).toBe(true);
  });
});

describe.skipIf(!hasAddon)('native', () => {
  const scratchOfAddon = () => dlopen.mock.calls[0][0].exports.scratch;

  test.each(SECRET_CALLS)('%s, and leaves the scratch buffer empty', (_, call) => {
    setBackend('native');
    expect(call()).toBe(true);
    expect(
      scratchOfAddon()
        .subarray(0, Slot.table)
        .some((byte) => byte !== 0),
    ).toBe(false);
  });

  test('no call rests on the zeros that the one before left', () => {
    setBackend('native');
    // These load every module, since its known-answer test writes zeros of its own by `fill`.
    for (const [, call] of SECRET_CALLS) call();
    const scratch = scratchOfAddon();
    const fill = Uint8Array.prototype.fill.bind(scratch);
    // A wipe starts at 0.
    scratch.fill = (value, start, end) => (start === 0 ? fill(0xa5) : fill(value, start, end));
    try {
      expect(SECRET_CALLS.filter(([, call]) => !call()).map(([name]) => name)).toEqual([]);
      const key = noise(28);
      const { getPublicKey } = CURVES.b233.ecdh;
      expectSame(getPublicKey(key), getPublicKey(Uint8Array.of(0, 0, ...key)));
    } finally {
      delete scratch.fill;
      scratch.fill(0);
    }
  });
});
