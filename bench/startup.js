// Import to first signature, in fresh processes; and the size of wasm memory after a large message.
import { execFileSync } from 'node:child_process';
import { root } from '../scripts/lib/project.js';
import { CURVES } from './curves.js';
import { median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';

const ROUNDS = 21;

const LIBSODIUM = `
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  sodium.crypto_sign_detached(bytes, sodium.crypto_sign_seed_keypair(bytes).privateKey);`;

/** @type {(entry: string, message?: string) => string} */
const signOnce = (entry, message = 'bytes') =>
  `(await import('fast-curves/${entry}')).schnorr.sign(${message}, bytes);`;

/** @type {(program: string, backend: string) => number} what the program prints */
function evaluate(program, backend) {
  const source = `const bytes = new Uint8Array(32).fill(1); ${program}`;
  const options = { cwd: root, env: { ...process.env, FAST_CURVES_BACKEND: backend } };
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', source], options));
}

/** @param {string} program */
const timed = (program) =>
  `const start = performance.now(); ${program} console.log(String(performance.now() - start));`;

/** @param {string} entry */
const memoryAfterLargeMessage = (entry) => `
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module) { super(module); memory = this.exports.memory; }
  };
  ${signOnce(entry, 'new Uint8Array(2 ** 26)')}
  console.log(String(memory.buffer.byteLength / 1024));`;

export function compareStartup() {
  const backends = availableBackends().map(({ name }) => name);
  const subjects = [
    { name: 'libsodium-wrappers', program: LIBSODIUM, backend: '' },
    ...CURVES.flatMap(({ name, entry }) =>
      backends.map((backend) => ({
        name: `${name}, ${backend}`,
        program: signOnce(entry),
        backend,
      })),
    ),
  ];
  const rounds = Array.from({ length: ROUNDS }, () =>
    subjects.map(({ program, backend }) => evaluate(timed(program), backend)),
  );
  const samples = subjects.map((_, i) => rounds.map((round) => round[i]));
  printTable([
    ['Import to first signature', 'ms', "share of libsodium-wrappers' time"],
    ...subjects.map(({ name }, i) => [
      name,
      median(samples[i]).toFixed(1),
      (1 / timesFaster(samples[i], samples[0])).toFixed(2),
    ]),
  ]);
  printTable([
    ['Wasm memory after signing 64 MiB', 'KiB'],
    ...CURVES.map(({ name, entry }) => [
      name,
      `${evaluate(memoryAfterLargeMessage(entry), 'wasm')}`,
    ]),
  ]);
}
