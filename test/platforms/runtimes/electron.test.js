// No registry holds Electron's binary, so the example runs under the conditions that Electron sets.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { dependency, inRoot } from '../../../scripts/lib/project.js';
import { SIGN_AND_REPORT, SIGNATURE } from '../../robustness/loading/child.js';
import { CHROMIUM_FLAGS } from './support/browser.js';
import { appWithExamples } from './support/examples.js';
import { addonsIn, PACKAGE } from './support/package.js';
import { app, emptyFolder, json, need, needAddon, output, writeFiles } from './support/project.js';
import { tool } from './support/tools.js';

/** Electron's fs sees into an archive, but an addon that was not unpacked may be refused. */
const IN_AN_ARCHIVE = `
  const { dlopen } = process;
  process.dlopen = (module, path, ...rest) =>
    dlopen(module, path.replace('/node_modules/', '/app.asar/node_modules/'), ...rest);`;

async function runExample(context, program, ...flags) {
  const launch = { executablePath: need('chromium', context), args: CHROMIUM_FLAGS };
  const folder = appWithExamples({
    'node_modules/electron/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/electron/index.js': readFileSync(
      new URL('support/electron-stand-in.js', import.meta.url),
    ),
    'app.asar': '',
    'archive.cjs': IN_AN_ARCHIVE,
  });
  const playwright = pathToFileURL(dependency('playwright/index.mjs')).href;
  const env = {
    PATH: `${dependency('.bin')}${delimiter}${process.env.PATH}`,
    STAND_IN: JSON.stringify({ playwright, launch }),
  };
  const options = { cwd: join(folder, 'examples/electron'), env };
  await output(['npm', 'run', 'bundle'], options);
  const [main, ...renderer] = (await output([program, ...flags, '.'], options)).stdout.split('\n');
  expect(renderer).toEqual([
    "The renderer verified on wasm (the package's build for the web loads no addons).",
    'The note is genuine: true.',
    'An altered note is genuine: false.',
    '',
  ]);
  return main;
}

test('under a renamed executable, the main process runs the addon', async (context) => {
  needAddon(context);
  const renamed = join(emptyFolder(), 'My App');
  cpSync(process.execPath, renamed, { dereference: true });
  expect(await runExample(context, renamed)).toMatch(/signed on native/);
});

test('with the addon hidden in an archive, wasm takes over', async (context) => {
  needAddon(context);
  const main = await runExample(context, process.execPath, '--require', '../../archive.cjs');
  expect(main).toMatch(/signed on wasm .*app\.asar/);
});

/** The example as an application of its own, with the package among its dependencies. */
function exampleApplication() {
  const folder = emptyFolder();
  cpSync(inRoot('examples/electron'), folder, { recursive: true });
  cpSync(join(app, 'node_modules'), join(folder, 'node_modules'), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json')));
  const text = JSON.stringify({ ...manifest, dependencies: { 'fast-curves': '*' } });
  return writeFiles(folder, { 'package.json': text });
}

test('@electron/rebuild finds nothing to rebuild, but would find a binding.gyp', async (context) => {
  const buildPath = exampleApplication();
  // It emits the modules that it has found before it builds any, or downloads headers for them.
  const script = `
    const { rebuild } = await import(${JSON.stringify(tool('@electron/rebuild/lib/main.js'))});
    const running = rebuild({ buildPath: ${JSON.stringify(buildPath)}, electronVersion: '45.8.2' });
    running.lifecycle.on('modules-found', (paths) => {
      console.log(JSON.stringify(paths.map((path) => path.split('/').pop())));
      if (paths.length > 0) process.exit();
    });
    await running;`;
  const found = () => json([need('Node 24', context), '--input-type=module', '-e', script]);
  expect(await found()).toEqual([]);
  writeFiles(buildPath, { [`${PACKAGE}/binding.gyp`]: '{}' });
  expect(await found()).toEqual(['fast-curves']);
});

test('@electron/asar packs it, with the addons beside the archive', async (context) => {
  needAddon(context);
  const [source, cwd] = [exampleApplication(), emptyFolder()];
  const asar = (...args) => output([need('Node 24', context), tool('.bin/asar'), ...args], { cwd });
  await asar('pack', source, 'app.asar', '--unpack', '*.node');
  const within = (folder) => addonsIn(folder).map((file) => file.slice(folder.length));
  expect(within(join(cwd, 'app.asar.unpacked'))).toEqual(within(source));
  await asar('extract', 'app.asar', 'app');
  const report = await json([process.execPath, '--input-type=module', '-e', SIGN_AND_REPORT], {
    cwd: join(cwd, 'app'),
  });
  expect(report).toMatchObject({ name: 'native', signature: SIGNATURE });
});

test('no addon names a call that makes an external buffer', (context) => {
  needAddon(context);
  for (const file of addonsIn(app)) {
    const names = readFileSync(file, 'latin1').match(/\b_?(napi|node_api)_create_\w+/g);
    expect(names.filter((name) => /buffer/.test(name))).not.toEqual([]);
    expect(names.filter((name) => /external\w*buffer/.test(name))).toEqual([]);
  }
});

test("the example checks against Electron's types", async () => {
  const cwd = appWithExamples();
  symlinkSync(tool('electron'), join(cwd, 'node_modules/electron'));
  const files = ['main.js', 'preload.cjs', 'renderer.js'].map(
    (name) => `examples/electron/${name}`,
  );
  const flags = '--strict --allowJs --checkJs --noEmit --skipLibCheck --module nodenext'.split(' ');
  const tsc = [process.execPath, dependency('typescript/bin/tsc'), ...flags, ...files];
  expect((await output(tsc, { cwd })).stdout).toBe('');
});
