// Ways in which similar packages have failed to load. The others are in their own files: a lost
// .wasm file in bundlers, a missing file in node, an unexplained abort in browsers, refused bytes in
// workerd, and archives and external buffers in electron.
import { readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { SIGN_AND_REPORT, SIGNATURE } from '../../robustness/loading/child.js';
import { addonsIn } from './support/package.js';
import {
  app,
  copyOfApp,
  emptyFolder,
  expectRight,
  json,
  need,
  needAddon,
} from './support/project.js';

test.for([
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
  ['iife', 'cjs'],
])('the browser graph has no top-level await or Node, and runs as %s', async ([format, ending]) => {
  const outfile = `${emptyFolder()}/bundle.${ending}`;
  // ES2020 has no top-level await, and the browser platform resolves none of Node's modules.
  const options = { bundle: true, platform: 'browser', target: 'es2020', format, outfile };
  const { warnings } = buildSync({ absWorkingDir: app, entryPoints: ['print.js'], ...options });
  expect(warnings).toEqual([]);
  expect(readFileSync(outfile, 'utf8').match(/"node:|\bprocess\.|\bBuffer\./g)).toBeNull();
  expectRight(await json([process.execPath, outfile]), 'wasm', /loads no addons/);
});

test.runIf(process.platform === 'linux')(
  'an addon for a C library that is absent gives way to wasm',
  async (context) => {
    needAddon(context);
    const cwd = copyOfApp();
    for (const file of addonsIn(cwd)) {
      writeFileSync(
        file,
        readFileSync(file, 'latin1').replaceAll('libc.so.6', 'libc.so.0'),
        'latin1',
      );
    }
    expectRight(await json([process.execPath, 'print.js'], { cwd }), 'wasm', /libc\.so\.0/);
  },
);

test.for([
  ['without AVX', 'Nehalem'],
  ['whose system does not save AVX registers', 'Haswell,-xsave'],
])('a CPU %s meets no illegal instruction', async ([, cpu], context) => {
  needAddon(context);
  const node = [need('qemu', context), '-cpu', cpu, process.execPath];
  const report = await json([...node, '--input-type=module', '-e', SIGN_AND_REPORT]);
  expect(report).toMatchObject({ name: 'native', kernel: 'portable', signature: SIGNATURE });
});

describe.for(['native', 'wasm'])('on the %s backend', (backend) => {
  function run(script, context) {
    if (backend === 'native') needAddon(context);
    return json([process.execPath, script], { env: { FAST_CURVES_BACKEND: backend } });
  }

  test('worker threads can use the package and be terminated', async (context) => {
    const reports = await run('terminate.js', context);
    expect(reports).toHaveLength(2);
    for (const report of reports) expectRight(report, backend);
  });

  test('neither importing nor using touches a listener, global or stream', async (context) => {
    const { report, ...changes } = await run('untouched.js', context);
    expectRight(report, backend);
    expect(changes).toEqual({ byImport: [], byUse: [] });
  });
});
