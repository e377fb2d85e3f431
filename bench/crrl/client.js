// Builds and runs the server in this folder. Needs cargo, and crates.io the first time.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { inRoot, run } from '../../scripts/lib/project.js';

const TARGET = '.cache/crrl';

/** @typedef {string | number | Uint8Array} Word */

/** @param {Word} word */
const spell = (word) => (typeof word === 'object' ? Buffer.from(word).toString('hex') : word);

/** src/main.rs lists the requests. */
export function startCrrl() {
  // crrl picks its carry-less multiplication when it is compiled.
  run('cargo', ['build', '--release', '--locked', '--quiet', '--target-dir', inRoot(TARGET)], {
    cwd: inRoot('bench/crrl'),
    env: { ...process.env, RUSTFLAGS: '-C target-cpu=native' },
  });
  const server = spawn(inRoot(`${TARGET}/release/crrl-server`), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  return {
    /** @type {(...request: Word[]) => Promise<string>} */
    async ask(...request) {
      server.stdin.write(`${request.map(spell).join(' ')}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`the crrl server ended without answering "${request[0]}"`);
      return value;
    },
    stop() {
      server.stdin.end();
    },
  };
}
