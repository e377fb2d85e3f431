// Every block of JavaScript or TypeScript in the README and docs/ is a whole ES module, and is run
// on the installed package. A line `expression; // true`, or false, is asserted. The working folder
// holds two B-233 keys, secret.pem and peer.der. A block that is not to run needs another language.
import { generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { dependency, filesUnder } from '../../../scripts/lib/project.js';
import { blocksOf } from './support/markdown.js';
import { copyOfApp, output, writeFiles } from './support/project.js';

const SNIPPETS = ['README.md', ...filesUnder('docs').filter((path) => path.endsWith('.md'))]
  .flatMap(blocksOf)
  .filter(({ language }) => /^([mc]?[jt]s|javascript|typescript)$/i.test(language));

const CLAIM = /^( *)((?:const|let) \w+ = )?(.+); \/\/ (true|false)\b.*$/gm;
const ASSERT = `function claimed(actual, expected) {
  if (actual !== expected) throw new Error(\`the docs say \${expected}, not \${actual}\`);
  return actual;
}`;

const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'sect233r1' });

const cwd = copyOfApp({
  'secret.pem': newKeys().privateKey.export({ type: 'pkcs8', format: 'pem' }),
  'peer.der': newKeys().publicKey.export({ type: 'spki', format: 'der' }),
});

for (const scope of ['@noble', '@hpke'])
  symlinkSync(dependency(scope), join(cwd, 'node_modules', scope));

function run({ language, code }) {
  const asserted = `${code.replace(CLAIM, '$1$2claimed($3, $4);')}\n${ASSERT}`;
  const script = /^[mc]?t/i.test(language)
    ? transformSync(asserted, { loader: 'ts' }).code
    : asserted;
  const name = /^c/i.test(language) ? 'snippet.cjs' : 'snippet.js';
  return output([process.execPath, join(writeFiles(cwd, { [name]: script }), name)], { cwd });
}

test.for(SNIPPETS)('$place runs, and warns of nothing', async (snippet) => {
  expect((await run(snippet)).stderr).toBe('');
});

test("the README's snippet is found, and its claim is read", () => {
  expect(SNIPPETS.find(({ place }) => place.startsWith('README')).code).toMatch(/; \/\/ true/);
});

test.for([
  ['js', 'schnorr.keygen();', 'schnorr is not defined'],
  ['js', '1 > 2; // true', 'the docs say true, not false'],
  ['ts', 'const valid = (1 as number) < 2; // false', 'the docs say false, not true'],
])('the %s snippet `%s` would fail', async ([language, code, words]) => {
  await expect(run({ language, code })).rejects.toThrow(words);
});
