// Builds dist/: the wasm, then the TypeScript. It needs nothing but Node and npm's packages.
// With --quick, only FourQ's wasm is compiled. The other files then hold no bytes until a later
// build.
import { rmSync } from 'node:fs';
import { compileModule, embed } from '../wasm/compile.js';
import { pack } from '../wasm/pack.js';
import { bundle } from './lib/bundle.js';
import { writeCommonJs } from './lib/commonjs.js';
import { MODULES } from './lib/modules.js';
import { dependency, filesUnder, inRoot, run, writeProjectFile } from './lib/project.js';
import { whenChanged } from './lib/stamp.js';

const RECIPE = ['scripts/build.js', 'package-lock.json'];

/** @type {(name: string, wasm: Uint8Array) => void} */
function writeWasm(name, wasm) {
  const packed = pack(wasm);
  writeProjectFile(`dist/wasm/${name}.js`, packed);
  writeProjectFile(`dist/wasm/${name}.cjs`, packed.replace('export default', 'module.exports ='));
  writeProjectFile(`dist/wasm/${name}.base64.js`, embed(wasm));
  // The edge runtimes compile only imported files. Each one's bundler knows those by its own ending.
  writeProjectFile(`dist/wasm/${name}.wasm`, wasm);
  for (const [runtime, ending] of [
    ['workerd', '.wasm'],
    ['edge-light', '.wasm?module'],
  ]) {
    const text = `export { default } from './${name}${ending}';\n`;
    writeProjectFile(`dist/wasm/${name}.${runtime}.js`, text);
  }
}

for (const name of MODULES) {
  await whenChanged(
    `dist/wasm/${name}.stamp`,
    ['native/manifest.js', 'wasm', ...RECIPE],
    async () => {
      if (name !== 'fourq' && process.argv.includes('--quick')) {
        writeWasm(name, new Uint8Array(0));
        return false;
      }
      console.error(`fast-curves: compiling ${name} to wasm`);
      const { wasm, inputs } = await compileModule(name);
      writeWasm(name, wasm);
      return inputs;
    },
  );
}

await whenChanged(
  'dist/.stamp',
  ['src-ts', 'tsconfig.json', 'package.json', 'scripts/lib', ...RECIPE],
  async () => {
    console.error('fast-curves: compiling TypeScript');
    for (const file of filesUnder('dist')) {
      if (!file.startsWith('dist/wasm/')) rmSync(inRoot(file));
    }
    run(process.execPath, [dependency('typescript/bin/tsc')]);

    await bundle('esm');
    await writeCommonJs();
  },
);
