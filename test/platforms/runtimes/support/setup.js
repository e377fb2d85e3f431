// Packs once, and installs the tarball into a project that also holds the vectors program.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_ADDONS } from '../../../../scripts/lib/modules.js';
import { inRoot, root } from '../../../../scripts/lib/project.js';
import { BUILT_ADDON, ENTRIES, PACKAGE, PREBUILDS } from './package.js';
import { preparePrograms } from './tools.js';

const VECTORS = ['fourq', 'gls254', 'ted127', 'nist', 'e331', 'hash-to-group'];

const npm = (args, cwd) =>
  execFileSync('npm', [...args, '--ignore-scripts', '--silent'], { cwd, encoding: 'utf8' });

/** The parts of the program that follow from the package's exports and the vectors. */
function generatedFiles() {
  const table = (value) => `{ ${ENTRIES.map((entry, i) => `'${entry}': ${value(entry, i)}`)} }`;
  const imports = ENTRIES.map((entry, i) => `import * as entry${i} from '${entry}';\n`).join('');
  const vectors = VECTORS.map(
    (name) => `'${name}': ${readFileSync(inRoot(`test/vectors/${name}.json`), 'utf8')}`,
  );
  return {
    'package.json': '{ "type": "module" }',
    'entries.js': `${imports}export default ${table((_, i) => `entry${i}`)};`,
    'entries.cjs': `module.exports = ${table((entry) => `require('${entry}')`)};`,
    'vectors.js': `export default { ${vectors} };`,
  };
}

export default async function setup({ provide }) {
  provide('programs', await preparePrograms());

  const folder = mkdtempSync(join(tmpdir(), 'fast-curves-'));
  const packed = npm(['pack', '--pack-destination', folder], root);
  const tarball = join(folder, packed.trim().split('\n').pop());
  const app = join(folder, 'app');
  cpSync(inRoot('test/platforms/runtimes/app'), app, { recursive: true });
  for (const [name, text] of Object.entries(generatedFiles())) writeFileSync(join(app, name), text);
  npm(['install', '--prefer-offline', '--no-audit', '--no-fund', tarball], app);
  // This stands for scripts/build-addon.js, which would compile for a minute.
  if (!existsSync(join(app, PACKAGE, PREBUILDS)) && existsSync(inRoot(BUILT_ADDON))) {
    for (const file of BUILT_ADDONS) cpSync(inRoot(file), join(app, PACKAGE, file));
  }

  provide('paths', { folder, tarball, app });
  return () => rmSync(folder, { recursive: true });
}
