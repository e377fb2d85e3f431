// Each bundler has its default settings, but for what names the input, the output and the platform.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dependency } from '../../../scripts/lib/project.js';
import { newPage, pageWith, reportFrom } from './support/browser.js';
import {
  copyOfApp,
  expectRight,
  json,
  need,
  output,
  start,
  writeFiles,
} from './support/project.js';
import { tool } from './support/tools.js';

const vite = (...args) => [process.execPath, tool('.bin/vite'), ...args];

const esbuild = (...args) => [dependency('.bin/esbuild'), '--bundle', ...args];

/** Its warnings are about size alone, since the program holds every curve. */
const webpack = (config) => [
  process.execPath,
  '-e',
  `require(${JSON.stringify(tool('webpack'))})(${JSON.stringify(config)}, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
    const warnings = stats.compilation.warnings.filter(({ name }) => !/SizeLimit|NoAsync/.test(name));
    if (warnings.length > 0) throw new Error(warnings.join());
  })`,
];

/** Gives the folder of the output, by default with nothing left that it could load. */
async function bundled(command, isDeleted = true) {
  const cwd = copyOfApp({
    'index.html': pageWith('/post.js'),
    'inline.config.js': 'export default { ssr: { noExternal: true } };',
  });
  const { stderr } = await output(command, { cwd });
  expect(stderr).not.toMatch(/\[WARNING\]|externalized/);
  if (isDeleted) rmSync(join(cwd, 'node_modules'), { recursive: true });
  return join(cwd, 'dist');
}

describe('in Chromium, with jobs on workers', () => {
  const main = '--outfile=dist/main.js';

  test.for([
    ['Vite', vite('build')],
    ['webpack', webpack({ mode: 'production', entry: './post.js' }), 'text/javascript'],
    ['esbuild as an IIFE', esbuild('post.js', main), 'text/javascript'],
    ['esbuild as minified ESM', esbuild('post.js', main, '--format=esm', '--minify'), 'module'],
  ])('a bundle by %s runs', async ([, command, type], context) => {
    const folder = await bundled(command);
    if (type) writeFiles(folder, { 'index.html': pageWith('main.js', type) });
    const report = await reportFrom(folder, context);
    expectRight(report, 'wasm', /loads no addons/);
    expect(report.threaded).toBe(true);
  });

  test("Vite's development server runs it", async (context) => {
    const page = await newPage(context);
    const cwd = copyOfApp({ 'index.html': pageWith('/post.js') });
    const address = await start(vite('--host', '127.0.0.1'), /http:\S+/, { cwd });
    const posted = page.waitForRequest((request) => request.method() === 'POST', { timeout: 0 });
    await page.goto(address, { waitUntil: 'commit' });
    const report = (await posted).postDataJSON();
    expectRight(report, 'wasm', /loads no addons/);
    expect(report.threaded).toBe(true);
  });
});

describe('on a server', () => {
  const server = (entry, format, file) =>
    esbuild(entry, '--platform=node', `--format=${format}`, `--outfile=dist/${file}`);
  const forNode = { mode: 'production', target: 'node', output: { filename: 'print.cjs' } };

  test.for([
    ['Vite', vite('build', '--ssr', 'print.js', '--config', 'inline.config.js'), 'print.js'],
    ['webpack', webpack({ ...forNode, entry: './print.cjs' }), 'print.cjs'],
    ['esbuild as ESM', server('print.js', 'esm', 'print.js'), 'print.js'],
    ['esbuild as CommonJS', server('print.cjs', 'cjs', 'print.cjs'), 'print.cjs'],
    // These take away the condition `module`, by which the package knows a bundler.
    [
      'esbuild with conditions',
      [...server('print.js', 'esm', 'print.js'), '--conditions=own'],
      'print.js',
    ],
  ])('a one-file bundle by %s runs, and says why on wasm', async ([, command, file]) => {
    const cwd = await bundled(command);
    expectRight(await json([process.execPath, file], { cwd }), 'wasm', /was bundled/);
  });

  test("webpack's bundle takes no addon from where it was built", async () => {
    const cwd = await bundled(webpack({ ...forNode, entry: './print.cjs' }), false);
    expectRight(await json([process.execPath, 'print.cjs'], { cwd }), 'wasm', /was bundled/);
  });

  test("nor does Bun's", async (context) => {
    const bun = need('bun', context);
    const cwd = await bundled([bun, 'build', 'print.cjs', '--target=bun', '--outdir=dist'], false);
    expectRight(await json([bun, 'print.js'], { cwd }), 'wasm', /was bundled/);
  });
});
