import { readFileSync } from 'node:fs';
import { getBackend, setBackend } from 'fast-curves';
import { ecdh, schnorr } from 'fast-curves/fourq';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { filesUnder, inRoot } from '../../../scripts/lib/project.js';
import { expectCurveError, expectSame, noise } from '../../api/contract/support.js';
import { hasAddon, runScript, SIGN_AND_REPORT, SIGNATURE } from './child.js';

const report = (options) => runScript(SIGN_AND_REPORT, options);
const saying = (code, words) => ({ code, message: expect.stringMatching(words) });

describe('in a fresh process', () => {
  test.skipIf(!hasAddon)('the addon comes first', () => {
    expect(report()).toMatchObject({
      name: 'native',
      reason: 'the addon loaded',
      signature: SIGNATURE,
    });
  });

  test.skipIf(!hasAddon)('the addon serves where WebAssembly is off', () => {
    expect(report({ flags: ['--jitless'] })).toMatchObject({
      name: 'native',
      signature: SIGNATURE,
    });
  });

  test('wasm serves where addons are off, and says why', () => {
    expect(report({ flags: ['--no-addons'] })).toEqual({
      name: 'wasm',
      kernel: 'simd128',
      reason: expect.stringMatching(/^the addon (did not load|was not built): ./),
      signature: SIGNATURE,
    });
  });

  test.skipIf(!hasAddon)('an addon of another version gives way to wasm', () => {
    const script = `
      const { dlopen } = process;
      process.dlopen = (module, file) => {
        dlopen(module, file);
        module.exports = { ...module.exports, scratch: new Uint8Array(1) };
      };`;
    expect(runScript(script + SIGN_AND_REPORT)).toMatchObject({
      name: 'wasm',
      reason: expect.stringMatching(/^the addon is from another version; .*scripts.build-addon.js/),
    });
  });

  test('with neither, the error gives both causes', () => {
    expect(report({ flags: ['--no-addons', '--jitless'] })).toEqual(
      saying('BACKEND_UNAVAILABLE', /the addon .*; this runtime has no WebAssembly/),
    );
  });

  test('FAST_CURVES_BACKEND presets the choice, with no fallback', () => {
    expect(report({ env: { FAST_CURVES_BACKEND: 'wasm' } })).toMatchObject({
      name: 'wasm',
      reason: 'chosen by FAST_CURVES_BACKEND',
    });
    expect(report({ env: { FAST_CURVES_BACKEND: 'native' }, flags: ['--no-addons'] })).toEqual(
      saying('BACKEND_UNAVAILABLE', /native backend is unavailable: the addon/),
    );
  });

  test.skipIf(!hasAddon)('FAST_CURVES_KERNEL is a cap', () => {
    expect(report({ env: { FAST_CURVES_KERNEL: 'portable' } }).kernel).toBe('portable');
    expect(report({ env: { FAST_CURVES_KERNEL: 'x64-avx512' } })).toEqual(report());
  });

  test.each(['FAST_CURVES_BACKEND', 'FAST_CURVES_KERNEL'])('a bad %s is named', (name) => {
    expect(report({ env: { [name]: 'fast' } })).toEqual(saying('INVALID_OPTION', name));
  });

  test.each([
    ['no SIMD', 'WebAssembly.validate = () => false', /lacks SIMD128/],
    [
      'a ban on compiling',
      'WebAssembly.Module = function () { throw new WebAssembly.CompileError("refused"); }',
      /'wasm-unsafe-eval'/,
    ],
    [
      "old Chromium's limit",
      `WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
        if (bytes.length <= 4096) return new Module(bytes);
        throw new RangeError('WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB.');
      } })`,
      /no backend is available.*Chromium before 115/,
    ],
    [
      "Vercel's ban on bytes",
      'globalThis.EdgeRuntime = "edge-runtime"; WebAssembly.Module = function () { throw new WebAssembly.CompileError("refused"); }',
      /compiles no bytes.*'edge-light'/,
    ],
    [
      'no memory',
      'WebAssembly.Instance = function (module) { if (WebAssembly.Module.exports(module)[0]) throw new RangeError("out of memory"); }',
      /cannot load fourq: out of memory/,
    ],
  ])('an engine with %s gets a clear error', (_, patch, words) => {
    expect(runScript(`${patch}; ${SIGN_AND_REPORT}`, { flags: ['--no-addons'] })).toEqual(
      saying('BACKEND_UNAVAILABLE', words),
    );
  });

  test('importing loads no backend, and using one leaves no global or listener', () => {
    const script = `
      const state = () => [Reflect.ownKeys(globalThis).length, process.eventNames().length];
      const before = state();
      let loads = 0;
      const { dlopen } = process;
      process.dlopen = (...args) => (loads++, dlopen(...args));
      WebAssembly.validate = new Proxy(WebAssembly.validate, { apply: () => ++loads > 0 });
      const { schnorr } = await import('fast-curves/fourq');
      await import('fast-curves/qubic');
      const loadsAtImport = loads;
      schnorr.keygen();
      console.log(JSON.stringify({ before, after: state(), loadsAtImport, loads }));`;
    const { before, after, loadsAtImport, loads } = runScript(script);
    expect(after).toEqual(before);
    expect([loadsAtImport, loads]).toEqual([0, 1]);
  });
});

describe('a failure that passes', () => {
  /** Calls `work` with ever more of the stack free, from none, until it returns. */
  const AT_THE_LIMIT = `
    function atTheLimit(work) {
      try {
        return atTheLimit(work);
      } catch {
        return work();
      }
    }`;

  test.each([{}, { FAST_CURVES_BACKEND: 'wasm' }, { FAST_CURVES_KERNEL: 'portable' }])(
    "is not remembered from a first call at the stack's limit, under %j",
    (env) => {
      const script = `${AT_THE_LIMIT}
        import * as fourq from 'fast-curves/fourq';
        import * as gls254 from 'fast-curves/gls254';
        for (const { schnorr } of [fourq, gls254]) atTheLimit(schnorr.keygen);
        ${SIGN_AND_REPORT}`;
      expect(runScript(script, { env })).toEqual(report({ env }));
    },
  );

  // Node 20 aborts the process if its stack runs out while it compiles a regular expression.
  test('cannot come from a regular expression, since the package has none', () => {
    const found = [];
    for (const file of filesUnder('src-ts')) {
      const visit = (node) => {
        if (ts.isRegularExpressionLiteral(node) || node.text === 'RegExp') found.push(file);
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile(file, readFileSync(inRoot(file), 'utf8'), ts.ScriptTarget.Latest));
    }
    expect(found).toEqual([]);
  });

  test.runIf(hasAddon && process.platform !== 'win32')(
    'is not remembered from a lack of files',
    () => {
      const script = `
      import { closeSync, openSync } from 'node:fs';
      import { getBackend } from 'fast-curves';
      import { schnorr } from 'fast-curves/fourq';
      const files = [];
      try {
        for (;;) files.push(openSync('/dev/null'));
      } catch {}
      const signer = schnorr.signer(schnorr.keygen().secretKey);
      const state = () => [getBackend().name, String(signer.sign(signer.publicKey))];
      const during = state();
      files.forEach((file) => closeSync(file));
      for (let i = 0; i < 1024; i++) getBackend();
      console.log(JSON.stringify([during, state()]));`;
      const launcher = ['sh', '-c', 'ulimit -n 200 && exec "$@"', 'sh'];
      const [[during, signature], afterwards] = runScript(script, { launcher });
      expect([during, afterwards]).toEqual(['wasm', ['native', signature]]);
    },
  );
});

test.runIf(hasAddon).each([
  ['failed to map segment from shared object', 19],
  ['invalid ELF header', 1],
])('in 10,000 calls, an addon that fails with "%s" is tried %i times', (message, tries) => {
  const script = `
    import { getBackend } from 'fast-curves';
    const tries = new Map();
    process.dlopen = (_, file) => {
      tries.set(file, (tries.get(file) ?? 0) + 1);
      throw new Error('${message}');
    };
    for (let i = 0; i < 10_000; i++) getBackend();
    console.log(Math.max(...tries.values()));`;
  expect(runScript(script)).toBe(tries);
});

describe('setBackend', () => {
  test.each(['gpu', '', undefined, 1])('refuses %j and keeps the choice', (name) => {
    setBackend('wasm');
    expectCurveError(() => setBackend(name), { code: 'INVALID_OPTION', argument: 'name' });
    expect(getBackend()).toEqual({
      name: 'wasm',
      kernel: 'simd128',
      reason: 'chosen by setBackend(name)',
    });
  });

  test.skipIf(!hasAddon)('parties, signers and verifiers outlive a change', () => {
    const message = noise(40);
    setBackend('native');
    const party = ecdh.party(noise(32));
    const signer = schnorr.signer(noise(32, 2));
    const verifier = schnorr.verifier(signer.publicKey);
    const signature = signer.sign(message);
    const secret = party.getSharedSecret(signer.publicKey);
    for (const name of ['wasm', 'native', 'wasm']) {
      setBackend(name);
      expectSame(signer.sign(message), signature);
      expectSame(party.getSharedSecret(signer.publicKey), secret);
      expect([message, noise(41)].map((m) => verifier.verify(signature, m))).toEqual([true, false]);
    }
  });
});
