// What the package holds.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };
import { BUILT_ADDONS } from '../../../../scripts/lib/modules.js';

export const PACKAGE = `node_modules/${manifest.name}`;

export const [BUILT_ADDON] = BUILT_ADDONS;
export const PREBUILDS = `prebuilds/${process.platform}-${process.arch}`;

/** Those that need no other package. The docs' snippets run noble's adapter. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json') && path !== './noble')
  .map((path) => path.replace('.', manifest.name));

export const addonsIn = (app) =>
  readdirSync(join(app, PACKAGE), { recursive: true })
    .filter((path) => path.endsWith('.node'))
    .map((path) => join(app, PACKAGE, path));
