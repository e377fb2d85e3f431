// Every kernel of every addon that can be run here gives the bytes of wasm, in a real Node.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { GUESTS, WINE_ENV } from './guests.js';
import { APP, INSTALLED } from './setup.js';

function transcripts(guest, kernels) {
  const [program, ...args] = [...GUESTS[guest], 'transcript.js', 'transcript.json', ...kernels];
  rmSync(`${APP}/transcript.json`, { force: true });
  // With one place in the pool, the addon starts threads of its own for the other cores.
  const env = { ...process.env, ...WINE_ENV, UV_THREADPOOL_SIZE: '2' };
  execFileSync(program, args, { cwd: APP, env, stdio: 'ignore', timeout: 240_000 });
  return JSON.parse(readFileSync(`${APP}/transcript.json`));
}

const host = { exports: {} };
process.dlopen(host, `${INSTALLED}/prebuilds/linux-x64/linux.node`);
const KERNELS = {
  x64: host.exports.kernels.map(({ name }) => name),
  arm: ['portable', 'armv7-neon'],
  arm64: ['portable', 'arm64-neon', 'arm64-pmull'],
};

describe('the same bytes as wasm', () => {
  let lines;
  beforeAll(() => {
    [{ lines }] = transcripts('linux-x64/glibc', ['simd128']);
    expect(lines['fourq signatures']).toMatch(/,01010100010001$/);
  });

  test.each(Object.keys(GUESTS))('come from %s', (addon) => {
    const kernels = KERNELS[addon.match(/-(\w+)/)[1]];
    const file = addon.replace(/glibc|musl/, 'linux');
    const addons = [file, file.replace('/', '/methods/')];
    const expected = kernels.map((kernel) => ({ addons, kernel, lines }));
    expect(transcripts(addon, kernels)).toEqual(expected);
  });
});
