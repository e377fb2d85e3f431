// Jest loads modules itself, and only CommonJS ones. It gets no configuration but the environment.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { describe, test } from 'vitest';
import { copyOfApp, expectRight, needAddon, output } from './support/project.js';
import { tool } from './support/tools.js';

const TEST = `
  test('the package', async () => {
    const report = await require('./check.cjs').check(require('./entries.cjs'));
    require('node:fs').writeFileSync('report.json', JSON.stringify(report));
  }, 150_000);`;

describe.for([
  ['29', '-29'],
  ['30', ''],
])('Jest %s', ([, suffix]) => {
  test.for([
    ['node', 'node', 'native'],
    ['jsdom', tool(`jest-environment-jsdom${suffix}`), 'wasm'],
  ])('runs the package in its %s environment', async ([, environment, backend], context) => {
    needAddon(context);
    const cwd = copyOfApp({ 'package.json': '{}', 'package.test.js': TEST });
    // Only the test's own program is converted. It is given the package by `require`.
    const check = { entryPoints: ['check.js'], outfile: 'check.cjs', format: 'cjs' };
    buildSync({ absWorkingDir: cwd, bundle: true, ...check });
    const jest = [process.execPath, tool(`jest${suffix}/bin/jest.js`)];
    await output([...jest, `--env=${environment}`], { cwd });
    expectRight(JSON.parse(readFileSync(`${cwd}/report.json`)), backend);
  });
});
