// What the package offers besides its exports: ways to load it, variables, and the C header.
import { readFileSync } from 'node:fs';
import { setBackend } from 'fast-curves';
import { STATUSES } from '../../../native/abi.js';
import manifest from '../../../package.json' with { type: 'json' };
import { filesUnder, inRoot } from '../../../scripts/lib/project.js';

/** The files that conditions lead to are the package's own affair. */
function* manifestFacts() {
  for (const field of ['name', 'type', 'sideEffects']) yield `${field}: ${manifest[field]}`;
  for (const range of manifest.engines.node.split(' || ')) yield `runs on Node ${range}`;
  for (const field of ['exports', 'imports']) {
    for (const [path, target] of Object.entries(manifest[field])) {
      const conditions = typeof target === 'string' ? ['default'] : Object.keys(target);
      for (const condition of conditions) yield `${field} ${path} under ${condition}`;
    }
  }
}

/** The refusal of a bad value lists the good ones. */
function kernelNames() {
  const { env } = process;
  process.env = { FAST_CURVES_KERNEL: '?' };
  try {
    setBackend('wasm');
    return [];
  } catch ({ message }) {
    return message.split('one of ')[1].split(', ');
  } finally {
    process.env = env;
  }
}

function* environmentFacts() {
  const scripts = filesUnder('dist').filter((path) => /^dist\/(?!wasm).*\.js$/.test(path));
  for (const file of [...scripts, ...filesUnder('native/addon')]) {
    const text = readFileSync(inRoot(file), 'utf8');
    const reads = text.matchAll(/(?:readEnvironment\w*|getenv)\("(\w+)"\)/g);
    for (const [, name] of reads) yield `reads ${name}`;
  }
  for (const name of kernelNames()) yield `FAST_CURVES_KERNEL takes ${name}`;
}

/** C programs are compiled with these functions, and the numbers of the statuses. */
function* headerFacts() {
  const header = readFileSync(inRoot('native/include/fast_curves.h'), 'utf8');
  for (const declaration of header.split(';')) {
    const [, prototype] = declaration.split('\nFC_RESULT ');
    if (prototype) yield prototype.split(/\s+/).join(' ');
  }
  for (const [number, name] of Object.keys(STATUSES).entries()) yield `Status.${name} = ${number}`;
}

const under = (heading, facts) => Array.from(facts, (fact) => `${heading} ${fact}`);

export const packageFacts = () => [
  ...under('package', manifestFacts()),
  ...under('environment', environmentFacts()),
  ...under('header', headerFacts()),
];
