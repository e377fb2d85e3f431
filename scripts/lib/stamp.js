// Skips a build step whose inputs have not changed. Contents are compared, since git and npm do not
// keep modification times.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { filesUnder, inRoot, writeProjectFile } from './project.js';

/**
 * @param {string} stamp the file that records the inputs of the last success, among the outputs
 * @param {string[]} inputs files and folders
 * @param {() => unknown} step returns false if it failed and should be tried again
 */
export async function whenChanged(stamp, inputs, step) {
  const hash = createHash('sha256').update(`${process.platform}-${process.arch}`);
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(inRoot(file)));
  }
  const digest = hash.digest('hex');
  if (existsSync(inRoot(stamp)) && readFileSync(inRoot(stamp), 'utf8') === digest) return;
  rmSync(inRoot(stamp), { force: true });
  if ((await step()) !== false) writeProjectFile(stamp, digest);
}
