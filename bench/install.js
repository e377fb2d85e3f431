// Peers that are no dependencies of this package. Each has a folder with a package.json of its own.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../scripts/lib/project.js';

/** Installs the peer if it is not there yet, and gives its folder. @param {string} name */
export function installPeer(name) {
  const folder = inRoot(`bench/${name}`);
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return folder;
  const command = 'npm install --ignore-scripts --no-package-lock --no-audit --no-fund --prefix .';
  const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`"${command}" failed in ${folder}`);
  return folder;
}
