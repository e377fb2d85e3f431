// examples/tokens, as its users run it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { inRoot } from '../../scripts/lib/project.js';

const issuer = spawn(process.execPath, [inRoot('examples/tokens/issuer.js'), '0']);
afterAll(() => void issuer.kill());
const address = String(await once(issuer.stdout, 'data')).trim();

test('a client obtains its tokens and spends each once', async () => {
  const args = [inRoot('examples/tokens/client.js'), address];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toBe(
    'Obtained 1000 tokens.\nSpent them all.\nRefused: this token was spent already.\n',
  );
});

test.each([
  ['/redeem', 96, 'never issued'],
  ['/redeem', 0, 'never issued'],
  ['/issue', 0, '1 to 65535 items'],
  ['/issue', 1, 'blinded[0] must be 32 bytes'],
  ['/issue', 32, 'blinded[0] is not'],
  ['/issue', 32_032, 'at most 1000 tokens'],
  ['/other', 0, 'no such path'],
])('%s refuses %i bytes of 0xff', async (path, length, words) => {
  const response = await fetch(address + path, {
    method: 'POST',
    body: Buffer.alloc(length, 0xff),
  });
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(words)]);
});
