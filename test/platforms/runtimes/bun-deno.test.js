import { describe, expect, test } from 'vitest';
import { emptyFolder, expectRight, json, need, needAddon } from './support/project.js';

describe('Bun', () => {
  const bun = (context, args, env) =>
    json([need('bun', context), '--no-install', ...args], { env });

  test.for(['print.js', 'print.cjs'])('runs %s on the addon', async (script, context) => {
    needAddon(context);
    expectRight(await bun(context, [script]), 'native');
  });

  test('gives import and require the same objects', async (context) => {
    expect(await bun(context, ['one-copy.js'])).toEqual([]);
  });

  test('runs wasm', async (context) => {
    expectRight(await bun(context, ['print.js'], { FAST_CURVES_BACKEND: 'wasm' }), 'wasm');
  });
});

describe('Deno', () => {
  const deno = (context, ...args) =>
    json([need('deno', context), 'run', '--no-prompt', '--cached-only', ...args], {
      env: { DENO_DIR: emptyFolder() },
    });

  test('gives import and require the same objects', async (context) => {
    expect(await deno(context, '--allow-read', 'one-copy.js')).toEqual([]);
  });

  test('with no permission, runs wasm', async (context) => {
    expectRight(await deno(context, 'print.js'), 'wasm');
  });

  test.for(['print.js', 'print.cjs'])(
    'with --allow-read and --allow-ffi, runs %s on the addon',
    async (script, context) => {
      needAddon(context);
      expectRight(await deno(context, '--allow-read', '--allow-ffi', script), 'native');
    },
  );
});
