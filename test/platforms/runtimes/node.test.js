import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import fourq from '../../vectors/fourq.json' with { type: 'json' };
import {
  app,
  copyOfApp,
  expectRight,
  expectUnavailable,
  json,
  need,
  needAddon,
  output,
} from './support/project.js';

/** AWS Lambda starts Node with this. */
const LAMBDA = '--no-experimental-require-module';

/** V8 then takes the CPU for one from before 2008, on which it has no SIMD128. */
const NO_SIMD = '--no-enable-sse4-1';

describe.for([20, 22, 24])('Node %i', (major) => {
  const node = (context, ...args) => [need(`Node ${major}`, context), ...args];

  test('is that version', async (context) => {
    expect((await output(node(context, '-v'))).stdout).toMatch(`v${major}.`);
  });

  test.for([
    ['import', 'print.js'],
    ['require', 'print.cjs'],
  ])('by %s, runs the addon and warns of nothing', async ([, script], context) => {
    needAddon(context);
    const { stdout, stderr } = await output(node(context, script));
    expectRight(JSON.parse(stdout), 'native');
    expect(stderr).toBe('');
  });

  test('gives import and require the same objects', async (context) => {
    for (const flags of [[], [LAMBDA]]) {
      expect(await json(node(context, ...flags, 'one-copy.js'))).toEqual([]);
    }
  });

  test('as on AWS Lambda, runs the addon by require, and wasm by import', async (context) => {
    needAddon(context);
    // The program itself is an ES module.
    const script = `import('./check.js')
      .then(({ check }) => check(require('./entries.cjs')))
      .then((report) => console.log(JSON.stringify(report)))`;
    expectRight(await json(node(context, LAMBDA, '-e', script)), 'native');
    expectRight(await json(node(context, LAMBDA, '--no-addons', 'print.js')), 'wasm');
  });

  test('without addons, runs wasm', async (context) => {
    expectRight(await json(node(context, '--no-addons', 'print.cjs')), 'wasm', /addon/);
  });

  test('without WebAssembly, runs the addon', async (context) => {
    needAddon(context);
    expectRight(await json(node(context, '--jitless', 'print.js')), 'native');
  });

  test('with neither, says so', async (context) => {
    const report = await json(node(context, '--no-addons', '--jitless', 'print.js'));
    expectUnavailable(report, /addon.*no WebAssembly/);
  });

  test.runIf(process.arch === 'x64')(
    'without SIMD128, runs the addon or says so',
    async (context) => {
      needAddon(context);
      expectRight(await json(node(context, NO_SIMD, 'print.js')), 'native');
      const report = await json(node(context, NO_SIMD, '--no-addons', 'print.js'));
      expectUnavailable(report, /lacks SIMD128/);
    },
  );
});

test('under the permission model, which forbids addons and workers, wasm runs', async (context) => {
  const flags = ['--permission', `--allow-fs-read=${app}`];
  expectRight(await json([need('Node 24', context), ...flags, 'print.js']), 'wasm');
});

test('the program notices a wrong answer', async () => {
  const { identity } = fourq.qubic[1];
  const vectors = readFileSync(join(app, 'vectors.js'), 'utf8').replace(identity, 'OTHER');
  const report = await json([process.execPath, 'print.js'], {
    cwd: copyOfApp({ 'vectors.js': vectors }),
  });
  expect(report.wrong).toEqual(['fast-curves/qubic: sign']);
});
