// Builds dist/: the wasm, then the TypeScript. It needs nothing but Node and npm's packages.
import { rmSync } from 'node:fs';
import { compileModule, embed, MODULES } from '../wasm/compile.js';
import { dependency, filesUnder, inRoot, run, writeProjectFile } from './lib/project.js';
import { whenChanged } from './lib/stamp.js';

await whenChanged('dist/wasm/.stamp', ['native', 'wasm', 'package.json'], async () => {
  for (const name of MODULES) {
    console.error(`fast-curves: compiling ${name} to wasm`);
    writeProjectFile(`dist/wasm/${name}.js`, embed(await compileModule(name)));
  }
});

await whenChanged('dist/.stamp', ['src-ts', 'tsconfig.json', 'package.json'], () => {
  console.error('fast-curves: compiling TypeScript');
  for (const file of filesUnder('dist')) {
    if (!file.startsWith('dist/wasm/')) rmSync(inRoot(file));
  }
  run(process.execPath, [dependency('typescript/bin/tsc')]);
});
