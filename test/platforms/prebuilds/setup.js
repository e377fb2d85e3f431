// A global set-up that unpacks the tarball, and has vitest start its forks in an arm64 Node.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { inRoot, root } from '../../../scripts/lib/project.js';
import { FOLDER, fetchGuests, GUESTS, unpack } from './guests.js';

/** An application with the package in its node_modules. */
export const APP = `${FOLDER}/app`;
export const INSTALLED = `${APP}/node_modules/fast-curves`;

/** A script that runs Node under qemu, and gives it the library in GUEST_PRELOAD. */
export const ARM64_NODE = `${FOLDER}/arm64-node`;
export const NO_PMULL = `${FOLDER}/no-pmull.so`;

export function setup() {
  fetchGuests();
  const [qemu, ...rest] = GUESTS['linux-arm64/glibc'].map((word) => `"${word}"`);
  const script = `#!/bin/sh\nexec ${qemu} -E "LD_PRELOAD=$GUEST_PRELOAD" ${rest.join(' ')} "$@"\n`;
  writeFileSync(ARM64_NODE, script, { mode: 0o755 });
  const source = inRoot('test/platforms/prebuilds/no-pmull.c');
  const flags = ['-D_GNU_SOURCE', '-shared', '-fPIC'];
  execFileSync('aarch64-linux-gnu-gcc', [...flags, source, '-o', NO_PMULL]);

  rmSync(APP, { recursive: true, force: true });
  unpack(root, INSTALLED);
  // Without it, `fast-curves` would mean the checkout around it.
  writeFileSync(`${APP}/package.json`, '{ "type": "module" }');
  cpSync(inRoot('test/platforms/prebuilds/transcript.js'), `${APP}/transcript.js`);

  // child_process.fork runs this.
  process.execPath = ARM64_NODE;
}
