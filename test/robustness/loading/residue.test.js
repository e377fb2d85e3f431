// No secret outlives a call, however that ends. memory.test.js has more calls that succeed.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { group } from 'fast-curves/fourq';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../../scripts/lib/project.js';
import { hex, noise } from '../../api/contract/support.js';
import { plantedTree } from '../../platforms/toolchains/plant.js';
import { BACKENDS, hasAddon, runNode } from './child.js';
import { plantedPackage } from './planted-package.js';

const runOn = (backend, script, args, { cwd, env } = {}) =>
  runNode([`test/robustness/loading/residue/${script}`, ...args], {
    cwd,
    env: { FAST_CURVES_BACKEND: backend, ...env },
  });

const without = (...wipes) => wipes.map((from) => ({ from, to: 'void 0' }));

describe("the cores' memory and the package's arrays", () => {
  test.each(BACKENDS)('hold nothing after any call on %s', (backend) => {
    const { calls, failed, found } = runOn(backend, 'search.js', []);
    expect(found).toEqual({});
    expect(failed).toBeGreaterThan(calls / 2);
  });

  test.each(BACKENDS)('show every kind of secret on %s, if the core is not wiped', (backend) => {
    const cwd = plantedPackage('core', without('this.bytes.fill(0, 0, this.#used)'));
    const { found } = runOn(backend, 'search.js', ['\\.sign$|fourq.ecdh.getSharedSecret$'], {
      cwd,
    });
    const place = backend === 'wasm' ? 'wasm memory' : 'scratch buffer';
    const expected = [
      'fourq.ecdh.getSharedSecret leaves key',
      'fourq.ecdh.getSharedSecret leaves shared secret',
      'fourq.schnorr.sign leaves expanded key',
      'fourq.schnorr.sign leaves nonce',
      'ted127.schnorr.sign leaves expanded key',
      'ted127.schnorr.sign leaves nonce',
      'gls254.schnorr.sign leaves nonce',
      'qubic.sign leaves nonce',
      'b409.ecdsa.sign leaves message',
    ];
    expect(expected.filter((what) => !found[`${what} in ${place}`])).toEqual([]);
  });

  test('show each missing wipe of an array, and one that only a failure needs', () => {
    const faults = [
      ...without('secret.fill(0)', 'wide.fill(0)'),
      { from: 'bytes.fill(0, 0, this.#used);\n    this.bytes = other', to: 'this.bytes = other' },
      { from: '() => bytes.fill(0)', to: '() => {}' },
      {
        from: 'return work(inUse);\n  } finally {',
        to: 'const r = work(inUse); wipeLastCall(); return r; } finally { if (0)',
      },
    ];
    const pattern =
      'fourq.(ecdh\\.(party|getSharedSecretBatch$)|group.(random|addS))|derive|b233.keys.im';
    const { found } = runOn('wasm', 'search.js', [pattern], {
      cwd: plantedPackage('arrays', faults),
    });
    expect(found).toMatchObject({
      'fourq.ecdh.party leaves key in an array': 'as it is',
      'fourq.ecdh.getSharedSecretBatch leaves key in an array': 'as it is',
      'fourq.group.randomScalar leaves key in an array': 'as it is',
      'fourq.group.addScalars leaves key in wasm memory': '[1] is text',
      'qubic.deriveKeys leaves seed in an array': 'as it is',
      'b233.keys.importSecretKey leaves key in an array': 'as it is',
      'b233.keys.importSecretKey leaves key in base64 in an array': 'as it is',
    });
  });

  test("show a failed batch's results, if they are not wiped", () => {
    const cwd = plantedPackage('results', without('wipe(list[i])'));
    const { found } = runOn('wasm', 'search.js', ['fourq.ecdh.getSharedSecretBatch$'], { cwd });
    expect(found).toEqual({
      'fourq.ecdh.getSharedSecretBatch leaves shared secret in an array': '[1] [271] is text',
    });
  });
});

describe.runIf(process.platform === 'linux')('the whole process', () => {
  const k = noise(32, 5);
  // glibc then keeps what is freed, where it can be searched.
  const env = { MALLOC_TRIM_THRESHOLD_: `${2 ** 30}` };
  const search = (backend, cwd) =>
    Object.values(
      runOn(backend, 'whole-process.js', [k, group.multiplyBase(k)].map(hex), { cwd, env }),
    );

  test.each(BACKENDS)('holds no copy after a job on %s, however that ends', (backend) => {
    expect(search(backend)).toEqual([[], [], [], []]);
  });

  const WIPE = 'bytes.fill(0, 0, this.#used)';

  test.each([
    ["a worker's memory", 'products', 'mirror.fill(0)', ''],
    ['a piece', 'products', WIPE, ';\n    this.bytes = NOTHING'],
    ['a page', 'scalar', WIPE, ';\n    this.bytes = other'],
  ])('shows %s, if it is not wiped', (_, secret, wipe, rest) => {
    const [finished] = search('wasm', plantedPackage('worker', [{ from: wipe + rest, to: rest }]));
    expect(finished).toEqual([secret]);
  });

  // The commands that made the addon, as make recorded them.
  const MADE = inRoot('build/Release/.deps/Release/obj.target/fast_curves');
  const commandOf = (ending) => readFileSync(`${MADE}${ending}.d`, 'utf8').match(/ := (.*)/)[1];

  const canPlant = existsSync(`${MADE}.node.d`);

  test.runIf(hasAddon && canPlant)("shows the addon's copies, if they are not wiped", () => {
    // The copy is not freed either, since the search's own allocations could overwrite it then.
    const fault = {
      file: 'addon/pool.cc',
      from: 'Wipe(piece_.get(), length_);',
      to: '(void)piece_.release();',
    };
    const tree = inRoot(plantedTree('pool', fault));
    const cwd = plantedPackage('addon', [], []);
    mkdirSync(`${cwd}/build/Release`, { recursive: true });
    const object = `'${tree}/pool.o'`;
    const compile = commandOf('/native/addon/pool.o')
      .replace(/-o \S+ \S+/, `-o ${object} '${tree}/addon/pool.cc'`)
      .replace(/-MMD -MF \S+/, '-O0');
    const link = commandOf('.node')
      .replace(/-o \S+/, `-o '${cwd}/build/Release/fast_curves.node'`)
      .replace(/\S+\/pool\.o/, object);
    execSync(`${compile} && ${link}`, { cwd: inRoot('build') });
    expect(search('native', cwd)[0]).toContain('products');
  });
});
