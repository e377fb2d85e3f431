// Copies of the built package with faults in them, to show that a check can fail.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { filesUnder, inRoot, writeProjectFile } from '../../../scripts/lib/project.js';

const COPIED = ['package.json', 'dist', 'native', 'scripts', 'test'];
const LINKED = ['build', 'prebuilds'];

/**
 * Gives the folder of a copy, whose scripts get the copy when they import the package. Each fault
 * replaces the first `from` by `to` in the first file under `path` that has it.
 */
export function plantedPackage(name, faults, linked = LINKED) {
  const folder = inRoot(`.cache/planted-${name}`);
  rmSync(folder, { recursive: true, force: true });
  for (const path of COPIED) cpSync(inRoot(path), `${folder}/${path}`, { recursive: true });
  for (const path of linked.filter((path) => existsSync(inRoot(path)))) {
    symlinkSync(inRoot(path), `${folder}/${path}`, 'junction');
  }
  for (const { path = 'dist', from, to } of faults) {
    const files = filesUnder(`${folder}/${path}`).filter((file) => !file.includes('/dist/cjs/'));
    const file = files.find((file) => readFileSync(file).includes(from));
    if (!file) throw new Error(`${path} no longer has: ${from}`);
    const planted = readFileSync(file, 'utf8').replace(from, () => to);
    writeProjectFile(file, planted);
  }
  return folder;
}
