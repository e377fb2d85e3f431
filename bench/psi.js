// examples/psi against @openmined/psi.js: whole programs, from start to exit, on the same two files.
// PSI_ITEMS sets the number of items a side.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../scripts/lib/project.js';
import { installPeer } from './install.js';
import { availableBackends, printTable } from './report.js';

const USAGE_HOOK = new URL('psi-usage.js', import.meta.url).href;

/**
 * Runs a program to its end, checks what it prints, and returns its wall and CPU seconds.
 * @param {{ title: string, args: string[], processes: number, env?: object }} program
 * @param {string[]} files
 * @param {string} expected
 */
function measure({ title, args, processes, env }, files, expected) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', USAGE_HOOK, ...args, ...files],
    { env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY },
  );
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${title} failed: ${stderr.slice(-2000)}`);
  if (stdout !== expected) throw new Error(`${title} gave a wrong intersection`);
  const micros = [...stderr.matchAll(/^CPU µs: (\d+)$/gm)].map((match) => Number(match[1]));
  if (micros.length !== processes) throw new Error(`${title} left some CPU time unreported`);
  return [wall, micros.reduce((sum, part) => sum + part) / 1e6];
}

export function comparePsi() {
  const count = Number(process.env.PSI_ITEMS ?? 100_000);
  if (!Number.isInteger(count) || count < 1)
    throw new Error('PSI_ITEMS must be a positive integer');
  const script = join(installPeer('psi-peer'), 'intersect.mjs');
  const peer = { title: '@openmined/psi.js', args: [script], processes: 1 };
  // GLS254 needs a carry-less multiplier to be a sensible choice, and wasm has none.
  const ours = availableBackends().flatMap(({ name, kernel }) =>
    (name === 'native' ? ['fourq', 'gls254'] : ['fourq']).map((curve) => ({
      title: `${curve}, ${name} ${kernel}`,
      args: [inRoot('examples/psi/psi.js'), 'local', '--quiet', '--curve', curve],
      processes: 2,
      env: { FAST_CURVES_BACKEND: name },
    })),
  );

  /** @type {(step: number) => string[]} */
  const lines = (step) => Array.from({ length: count }, (_, i) => `user${i * step}@example.com\n`);
  const [serverLines, clientLines] = [lines(1), lines(2)];
  const held = new Set(serverLines);
  const expected = clientLines.filter((line) => held.has(line)).join('');

  const folder = mkdtempSync(join(tmpdir(), 'psi-'));
  try {
    const files = [serverLines, clientLines].map((content, i) => {
      writeFileSync(join(folder, `${i}.txt`), content.join(''));
      return join(folder, `${i}.txt`);
    });
    const programs = [peer, ...ours];
    const times = programs.map((program) => measure(program, files, expected));
    const heading = `${count} items a side, ${availableParallelism()} cores`;
    printTable([
      [heading, 'wall, s', 'CPU, s', '× peer, wall', '× peer, CPU'],
      ...times.map((own, i) => [
        programs[i].title,
        ...own.map((seconds) => seconds.toFixed(2)),
        ...own.map((seconds, kind) => (times[0][kind] / seconds).toFixed(1)),
      ]),
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
