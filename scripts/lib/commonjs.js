// The package's second build, for a `require` that cannot load ES modules: Jest's, or Node's on AWS
// Lambda. Whichever build `require` gets, `import` must get too, so that a process has one backend.
import { appendFileSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { bundle, ENTRIES } from './bundle.js';
import { filesUnder, inRoot, writeProjectFile } from './project.js';

/**
 * Next.js, Vercel and Netlify deploy only the files that they can trace from the code. These lines
 * never run, but show them the addon, and both builds: the Node that serves may take either.
 */
const FOR_TRACERS = {
  'dist/backend/host-node.js': "() => import('../cjs/host-commonjs.cjs');\n",
  'dist/cjs/host-commonjs.cjs': `() => {
  const fs = require('node:fs');
  const os = require('node:os');
  const path = require('node:path');
  fs.readdirSync(path.join(__dirname, '../../dist'));
  fs.readdirSync(path.join(__dirname, '../../prebuilds', os.platform() + '-' + os.arch()));
  fs.readFileSync(path.join(__dirname, '../../build/Release/fast_curves.node'));
  fs.readFileSync(path.join(__dirname, '../../build/Release/fast_curves_methods.node'));
};\n`,
};

/**
 * Yarn's Plug'n'Play heeds the condition `module-sync` for `import` alone. So where Node's own loader
 * comes here though it could load the ES module, it is sent there.
 * @type {(name: string, code: string) => string}
 */
const unlessNodeCanImport = (name, code) => `'use strict';
if (globalThis.process?.features?.require_module && module instanceof process.getBuiltinModule('node:module')) {
  module.exports = module.require('../${name}.js');
} else {
${code}}
`;

/** @param {string} path */
const read = (path) => readFileSync(inRoot(path), 'utf8');

export async function writeCommonJs() {
  await bundle('cjs');
  for (const [path, lines] of Object.entries(FOR_TRACERS)) appendFileSync(inRoot(path), lines);

  for (const entry of ENTRIES) {
    const name = basename(entry.default, '.js');
    writeProjectFile(entry.require, unlessNodeCanImport(name, read(entry.require)));
    // What `import` gets in a Node that has no `module-sync`.
    const [names] = read(entry.default).match(/(?<=^export )\{[^}]*\}/m) ?? [''];
    writeProjectFile(
      entry.node,
      `export ${names.replaceAll(/\w+ as /g, '')} from './${name}.cjs';\n`,
    );
    writeProjectFile(entry.node.replace(/mjs$/, 'd.mts'), `export * from '../${name}.js';\n`);
  }
  // Under `node16`, TypeScript wants CommonJS types for CommonJS files.
  for (const file of filesUnder('dist').filter((path) => path.endsWith('.d.ts'))) {
    const path = file.replace('dist/', 'dist/cjs/').replace(/ts$/, 'cts');
    writeProjectFile(path, read(file).replaceAll(/\.js(?=['"])/g, '.cjs'));
  }
}
