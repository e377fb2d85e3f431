// An addon is trusted only after its known-answer test. test/platforms/prebuilds damages a real one too.
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadAddon } from '../../../dist/backend/host-node.js';
import { ADDONS } from '../../../scripts/lib/modules.js';
import { Command, Slot, Status } from '../../../src-ts/generated/abi.ts';
import { hasAddon, runScript, SIGN_AND_REPORT, SIGNATURE } from './child.js';
import { plantedPackage } from './planted-package.js';

describe.skipIf(!hasAddon)('the known-answer test', () => {
  const cases = Object.keys(hasAddon ? ADDONS : {}).flatMap((file) => {
    const addon = loadAddon(file);
    return addon.kernels.flatMap(({ name, modules }) =>
      ADDONS[file].map((module) => [module, name, modules[module], addon]),
    );
  });

  test.each(cases)('of %s on %s passes, and notices each fault', (module, kernel, call, addon) => {
    const { scratch, selfTest } = addon;
    let batched = false;
    const withFault = (fault) => () =>
      selfTest(scratch, (word) => fault(call(word), word & Command.batch), module, kernel);
    const flipping = (place) =>
      withFault((status) => {
        scratch[place] ^= 1;
        return status;
      });

    withFault((status, batch) => {
      batched ||= batch !== 0;
      return status;
    })();
    expect(scratch.subarray(0, Slot.table).some(Boolean)).toBe(false);
    if (kernel.startsWith('x64'))
      expect(batched).toBe(['fourq', 'ted127', 'gls254'].includes(module));

    const words = `for ${module} on ${kernel}`;
    expect(withFault(() => Status.notOnCurve)).toThrow(words);
    expect(flipping(Slot.result + 29)).toThrow(words);
    if (batched) expect(flipping(Slot.chunk + 4 * 32 - 1)).toThrow(words);
  });

  /** Makes one module of the addon wrong, and counts the calls of each. */
  const spoiling = (module) => `
    const { dlopen } = process;
    const calls = {};
    process.dlopen = (addon, file) => {
      dlopen(addon, file);
      for (const { modules } of addon.exports.kernels) {
        for (const [name, call] of Object.entries(modules)) {
          modules[name] = (word) => {
            calls[name] = (calls[name] ?? 0) + 1;
            const status = call(word);
            if (name === '${module}') addon.exports.scratch[${Slot.result}] ^= 1;
            return status;
          };
        }
      }
    };`;

  test('only the methods load their addon, and only at a call', () => {
    const script = `
      import { group } from 'fast-curves/gls254';
      import { methods } from 'fast-curves/methods';
      const { dlopen } = process;
      const steps = [];
      process.dlopen = (addon, file) => (steps.push(/methods(.node$|.\\w+.node$)/.test(file) ? 'methods' : 'curves'), dlopen(addon, file));
      group.multiplyBase(new Uint8Array(32));
      steps.push('call');
      methods.find(({ curve }) => curve === 'gls254').run(new Uint8Array(32), group.generator);
      console.log(JSON.stringify(steps));`;
    expect(runScript(script)).toEqual(['curves', 'call', 'methods']);
  });

  const FAILED = /the addon failed its known-answer test, for fourq on \S+$/;

  test('if it fails, auto falls back to wasm and says why', () => {
    expect(runScript(spoiling('fourq') + SIGN_AND_REPORT)).toMatchObject({
      name: 'wasm',
      reason: expect.stringMatching(FAILED),
      signature: SIGNATURE,
    });
  });

  test('if it fails where the addon was demanded, the call throws', () => {
    const env = { FAST_CURVES_BACKEND: 'native' };
    expect(runScript(spoiling('fourq') + SIGN_AND_REPORT, { env })).toEqual({
      code: 'BACKEND_UNAVAILABLE',
      message: expect.stringMatching(FAILED),
    });
  });

  describe("if the methods' addon does not load", () => {
    const afterRefusal = (message, options) =>
      runScript(
        `import { getBackend } from 'fast-curves';
        import { group } from 'fast-curves/gls254';
        import { methods } from 'fast-curves/methods';
        const { dlopen } = process;
        getBackend();
        process.dlopen = () => { process.dlopen = dlopen; throw new Error('${message}'); };
        const { run } = methods.find(({ curve }) => curve === 'gls254');
        const steps = [];
        for (let i = 0; i < 2; i++) {
          try { run(new Uint8Array(32), group.generator); } catch ({ code }) { steps.push(code); }
        }
        console.log(JSON.stringify([...steps, getBackend().name]));`,
        options,
      );

    test('wasm takes over', () => {
      expect(afterRefusal('invalid ELF header')).toEqual(['wasm']);
    });

    test('for want of a file descriptor, it is tried again', () => {
      expect(afterRefusal('Too many open files')).toEqual(['native']);
    });

    test('and its wasm does not either, the curves keep their addon', () => {
      const cwd = plantedPackage('no-methods', []);
      writeFileSync(`${cwd}/dist/wasm/gls254_methods.base64.js`, "export default '';");
      expect(afterRefusal('invalid ELF header', { cwd })).toEqual([
        'BACKEND_UNAVAILABLE',
        'native',
      ]);
    });
  });

  test("it runs once, at a module's first use, and its failure moves every curve", () => {
    const script = `${spoiling('fourq')}
      import { getBackend } from 'fast-curves';
      import { ecdh } from 'fast-curves/e331';
      import { schnorr } from 'fast-curves/fourq';
      const states = [];
      for (const step of [getBackend, ecdh.keygen, ecdh.keygen, schnorr.keygen, ecdh.keygen]) {
        step();
        states.push([getBackend().name, calls.e331 ?? 0, calls.fourq ?? 0].join());
      }
      console.log(JSON.stringify(states));`;
    expect(runScript(script).join(' ')).toBe('native,0,0 native,2,0 native,3,0 wasm,3,1 wasm,3,1');
  });
});
