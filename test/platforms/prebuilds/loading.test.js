// Which addon the packed package loads, and the reason that it gives.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeProjectFile } from '../../../scripts/lib/project.js';
import { N } from '../../model/fourq.js';
import { SIGN_AND_REPORT, SIGNATURE } from '../../robustness/loading/child.js';
import { APP, ARM64_NODE, INSTALLED, NO_PMULL } from './setup.js';

const PREBUILD = 'prebuilds/linux-x64/linux.node';

/** A copy of the package, which imports itself by name. Its compiler does not exist. */
function copy(program = process.execPath) {
  const cwd = mkdtempSync(`${APP}/copy-`);
  cpSync(INSTALLED, cwd, { recursive: true });
  const node = (args, env) =>
    spawnSync(program, args, {
      cwd,
      env: { ...process.env, CC: 'absent', ...env },
      encoding: 'utf8',
    });
  return {
    path: (file) => `${cwd}/${file}`,
    build: () => node(['scripts/build-addon.js']),
    report: (env) => JSON.parse(node(['--input-type=module', '-e', SIGN_AND_REPORT], env).stdout),
  };
}

describe('the prebuilt addon', () => {
  test.each([
    ['with', {}, 'arm64-pmull'],
    ['without', { GUEST_PRELOAD: NO_PMULL }, 'arm64-neon'],
  ])('loads on arm64 %s PMULL', (_, env, kernel) => {
    expect(copy(ARM64_NODE).report(env)).toMatchObject({
      name: 'native',
      kernel,
      signature: SIGNATURE,
    });
  });

  test('leaves the build script nothing to do', () => {
    const { build, path } = copy();
    expect(build()).toMatchObject({ status: 0, stderr: '' });
    expect([PREBUILD, 'build'].map((file) => existsSync(path(file)))).toEqual([true, false]);
  });

  test('is found after one that does not load', () => {
    const { path, report } = copy();
    writeFileSync(path(PREBUILD.replace('linux.node', 'another.node')), 'not a library');
    expect(report().name).toBe('native');
  });

  test('gives way to a local build', () => {
    const { path, report } = copy();
    writeProjectFile(path('build/Release/fast_curves.node'), 'not a library');
    expect(report().reason).toMatch(/^the addon did not load: .*Release/);
  });

  test('if it does not load, is followed by wasm', () => {
    const { path, report } = copy();
    writeFileSync(path(PREBUILD), 'not a library');
    expect(report()).toMatchObject({
      name: 'wasm',
      reason: expect.stringMatching(/^the addon did not load: prebuilds\S+linux.node: ./),
      signature: SIGNATURE,
    });
  });

  test('if it computes wrongly, is followed by wasm', () => {
    const { path, report } = copy();
    const bytes = readFileSync(path(PREBUILD));
    const word = Buffer.from(BigUint64Array.of(N).buffer);
    for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word)) bytes[at + 3] ^= 1;
    writeFileSync(path(PREBUILD), bytes);
    expect(report()).toMatchObject({
      name: 'wasm',
      reason: expect.stringContaining('failed its known-answer test, for fourq'),
      signature: SIGNATURE,
    });
  });

  test('where there is none, wasm says so, and then why a build failed', () => {
    const { build, path, report } = copy();
    rmSync(path('prebuilds/linux-x64'), { recursive: true });
    const cause = /^the addon was not built: .* no prebuilt one for linux-x64/;
    expect(report().reason).toMatch(cause);
    expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining('no C compiler') });
    expect(report().reason).toBe('the addon was not built: no C compiler was found');
    // A deployment of traced files has no script to advise.
    for (const folder of ['build', 'scripts']) rmSync(path(folder), { recursive: true });
    expect(report().reason).toMatch(new RegExp(`${cause.source}$`));
  });

  test('is removed when the sources have changed', () => {
    const { build, path } = copy();
    appendFileSync(path('native/addon/kernels.c'), '\n');
    expect(build().stderr).toContain('no C compiler was found');
    expect(existsSync(path(PREBUILD))).toBe(false);
  });
});
