import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { root } from '../../../scripts/lib/project.js';
import { CURVES } from '../../api/curves.js';
import { runNode, SIGN_AND_REPORT, SIGNATURE } from './child.js';

const folder = mkdtempSync(join(tmpdir(), 'fast-curves-'));
afterAll(() => rmSync(folder, { recursive: true }));

const bundle = (contents, options) =>
  build({ stdin: { contents, resolveDir: root }, bundle: true, logLevel: 'silent', ...options });

test.each([
  ['node', 'esm', 'mjs', /bundled/],
  ['node', 'cjs', 'cjs', /bundled/],
  ['browser', 'esm', 'mjs', /loads no addons/],
  ['browser', 'iife', 'cjs', /loads no addons/],
])('a one-file bundle for %s as %s runs on its own', async (platform, format, ending, reason) => {
  const outfile = join(folder, `${platform}.${ending}`);
  await bundle(SIGN_AND_REPORT, { platform, format, outfile });
  expect(runNode([outfile], { cwd: folder })).toMatchObject({
    name: 'wasm',
    reason: expect.stringMatching(reason),
    signature: SIGNATURE,
  });
});

const RUN_A_JOB = `
  import { group } from 'fast-curves/fourq';
  const k = group.randomScalar();
  let workers = 0;
  process.on('worker', () => workers++);
  const many = (point) => Buffer.alloc(32 * 1000, point);
  group.multiplyBatchAsync(k, many(group.generator), { threads: 1 }).then(({ points }) => {
    console.log(JSON.stringify({ right: many(group.multiplyBase(k)).equals(points), workers }));
  });`;

test.each([
  ['node', 'esm', 'mjs', 1],
  ['node', 'cjs', 'cjs', 1],
  ['browser', 'iife', 'cjs', 0],
])('a minified bundle for %s as %s runs a job', async (platform, format, ending, workers) => {
  const outfile = join(folder, `job-${platform}.${ending}`);
  await bundle(RUN_A_JOB, { platform, format, outfile, minify: true, keepNames: true });
  expect(runNode([outfile], { cwd: folder })).toEqual({ right: true, workers });
});

test.each([
  ['fast-curves', []],
  ...Object.keys(CURVES).map((curve) => [`fast-curves/${curve}`, [`dist/wasm/${curve}.js`]]),
  ['fast-curves/qubic', ['dist/wasm/fourq.js']],
])('%s brings only its own wasm to a browser, and nothing of Node', async (entry, wasm) => {
  const options = { platform: 'browser', format: 'esm', write: false, metafile: true };
  const { metafile, outputFiles } = await bundle(`export * from '${entry}';`, options);
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('/wasm/'))).toEqual(wasm);
  expect(outputFiles[0].text).not.toMatch(/\bnode:|\bprocess\.|\bBuffer\./);
});

const schemesOf = (api) =>
  ['kx', 'ecdh', 'ecdhXY', 'schnorr', 'ecdsa'].filter((name) => name in api);

test.each([
  ...Object.entries(CURVES).map(([curve, api]) => [
    curve,
    schemesOf(api).join(', '),
    curve === 'fourq' ? 46_000 : 60_000,
  ]),
  ['fourq', Object.keys(CURVES.fourq).join(', '), 58_000],
])('a browser bundle of %s with %s is at most %i bytes, gzipped', async (curve, names, most) => {
  const options = { platform: 'browser', format: 'esm', write: false, minify: true };
  const { outputFiles } = await bundle(`export { ${names} } from 'fast-curves/${curve}';`, options);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(most);
});
