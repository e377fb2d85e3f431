// Joins the TypeScript into a few files, since Node takes a millisecond to load each.
import { readFileSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { filesUnder, inRoot, root } from './project.js';

const { exports, imports } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

/** @type {Record<string, string>[]} the conditions of each entry point */
export const ENTRIES = Object.values(exports).filter((entry) => entry.default);

/** The targets of `#host`, each of which stands alone. */
const HOSTS = [...new Set(JSON.stringify(imports['#host']).match(/dist[^"]+/g))];

/** The files that entry points share. Any other source is copied into each entry that needs it. */
const SHARED = {
  common:
    /^src-ts\/(arguments|compare|errors|hex|pasted|schemes\/|backend\/(?!host-|native|pool|process|self-test|embedded))/,
  nist: /^src-ts\/(keys\/|curves\/nist)/,
};

/**
 * For any file but the shared one named `own`.
 * @type {(ending: string, own?: string) => import('esbuild').Plugin}
 */
const fromSharedFiles = (ending, own) => ({
  name: 'shared',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ resolveDir, path }) => {
      const file = relative(root, resolve(resolveDir, path)).replaceAll('\\', '/');
      const [name] = Object.entries(SHARED).find(([, pattern]) => pattern.test(file)) ?? [own];
      return name === own
        ? null
        : { path: `./${name}${ending}`, external: true, sideEffects: false };
    });
  },
});

/** For the platform `node`, esbuild lists CommonJS exports in a way that Node's `import` can read. */
const FORMATS = /** @type {const} */ ({
  esm: { folder: 'dist', ending: '.js', platform: 'neutral', define: {} },
  cjs: {
    folder: 'dist/cjs',
    ending: '.cjs',
    platform: 'node',
    define: { 'import.meta.filename': 'module.filename' },
  },
});

/** @param {'esm' | 'cjs'} format */
export async function bundle(format) {
  const { folder, ending, ...more } = FORMATS[format];
  const options = {
    absWorkingDir: root,
    bundle: true,
    format,
    target: 'es2022',
    external: ['#*', '@noble/*'],
  };
  /** @type {(outfile: string, source: import('esbuild').BuildOptions) => Promise<unknown>} */
  const write = (outfile, source) => build({ ...options, ...more, outfile, ...source });

  for (const [name, pattern] of Object.entries(SHARED)) {
    const files = filesUnder('src-ts').filter((file) => pattern.test(file));
    const contents = files.map((file) => `export * from './${file}';`).join('\n');
    const plugins = [fromSharedFiles(ending, name)];
    await write(`${folder}/${name}${ending}`, { stdin: { contents, resolveDir: root }, plugins });
  }
  for (const name of ENTRIES.map((entry) => basename(entry.default, '.js'))) {
    const source = { entryPoints: [`src-ts/${name}.ts`], plugins: [fromSharedFiles(ending)] };
    await write(`${folder}/${name}${ending}`, source);
  }
  for (const path of HOSTS.filter((host) => host.endsWith(ending))) {
    await write(path, { entryPoints: [`src-ts/backend/${basename(path, ending)}.ts`] });
  }
}
