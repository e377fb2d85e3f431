// The package as users get it: from a tarball, or from a git URL.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { dependency, inRoot, root } from '../../../scripts/lib/project.js';
import { runScript, SIGN_AND_REPORT, SIGNATURE } from '../../robustness/loading/child.js';
import { barePath, projectFiles, shell } from './shell.js';

const folder = mkdtempSync(join(tmpdir(), 'fast-curves-'));
const origin = join(folder, 'origin');
const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => path.replace('.', 'fast-curves'));

function installInto(name, source, env) {
  const app = join(folder, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  shell(`npm install --prefer-offline ${source}`, app, env);
  return app;
}

let tarball;

beforeAll(() => {
  for (const file of projectFiles()) cpSync(inRoot(file), join(origin, file));
  shell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    origin,
  );
  tarball = join(folder, shell(`npm pack --silent --pack-destination ${folder}`, root).trim());
});

afterAll(() => rmSync(folder, { recursive: true }));

describe.each([
  ['tarball', () => tarball],
  ['git', () => `git+file://${origin}`],
])('installed from a %s source', (name, source) => {
  let cwd;
  beforeAll(() => {
    cwd = installInto(
      name,
      `${source()} @noble/curves@${manifest.devDependencies['@noble/curves']}`,
    );
  });

  test.each(['native', 'wasm'])('it signs on the %s backend', (backend) => {
    const report = runScript(SIGN_AND_REPORT, { cwd, env: { FAST_CURVES_BACKEND: backend } });
    expect(report).toMatchObject({ name: backend, signature: SIGNATURE });
  });

  test.each(ENTRIES)('%s loads by import and by require', (entry) => {
    const script = `
      import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('${entry}');
      console.log(JSON.stringify([await import('${entry}'), required].map(Object.keys)));`;
    const expected = runScript(script);
    expect(expected[0].length).toBeGreaterThan(0);
    expect(runScript(script, { cwd })).toEqual([expected[0], expected[0]]);
  });

  test("its types check without the DOM's or Node's", () => {
    const imports = ENTRIES.map((entry, i) => `export * as entry${i} from '${entry}';`);
    const use = `
      import { schnorr } from 'fast-curves/fourq';
      // @ts-expect-error
      schnorr.sign('text', schnorr.keygen().secretKey);`;
    writeFileSync(join(cwd, 'use.ts'), imports.join('\n') + use);
    const tsc = `node ${dependency('typescript/bin/tsc')} --strict --noEmit --module node20 --lib es2022`;
    expect(shell(`${tsc} use.ts`, cwd)).toBe('');
  });
});

test('where the tarball has no addon for the platform, the command in the reason builds one', () => {
  const cwd = installInto('other', tarball);
  const installed = join(cwd, 'node_modules/fast-curves');
  rmSync(join(installed, 'prebuilds'), { recursive: true });
  const { name, reason } = runScript(SIGN_AND_REPORT, { cwd });
  expect([name, reason.split('`')[1]]).toEqual([
    'wasm',
    `node "${installed}/scripts/build-addon.js"`,
  ]);
  // The code is tested at every level of optimisation elsewhere, and this one compiles fastest.
  shell(reason.split('`')[1], cwd, { CFLAGS: '-O0' });
  expect(runScript(SIGN_AND_REPORT, { cwd })).toMatchObject({
    name: 'native',
    signature: SIGNATURE,
  });
  expect(existsSync(join(installed, 'binding.gyp'))).toBe(false);
});

describe('the tarball runs on its prebuilt addon', () => {
  function expectNative(cwd) {
    expect(existsSync(join(cwd, 'node_modules/fast-curves/build'))).toBe(false);
    const report = runScript(SIGN_AND_REPORT, { cwd });
    expect(report).toMatchObject({ name: 'native', signature: SIGNATURE });
  }

  test('without a compiler', () => {
    expectNative(installInto('bare', tarball, { PATH: barePath(folder) }));
  });

  test('if it was packed without zig', () => {
    shell('git clone -q origin packer', folder);
    const cwd = join(folder, 'packer');
    // What is built already need not be compiled again.
    for (const path of ['dist', `.cache/prebuilds/${process.platform}-${process.arch}`]) {
      cpSync(inRoot(path), join(cwd, path), { recursive: true });
    }
    symlinkSync(inRoot('node_modules'), join(cwd, 'node_modules'));
    const plain = join(cwd, shell('npm pack --silent', cwd, { ZIG: 'absent' }).trim());
    expect(
      shell(`tar tf ${plain}`)
        .match(/(methods\/)?\w+\.node$/gm)
        .sort(),
    ).toEqual(['methods/system.node', 'system.node']);
    expectNative(installInto('plain', plain));
  });
});
