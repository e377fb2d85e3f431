// Bundles the TypeScript decoders with a counter on each branch, and links libFuzzer as an addon.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { inRoot, root, writeProjectFile } from '../../../../scripts/lib/project.js';
import { CLANG, compile } from '../../../platforms/toolchains/builds.js';

const DECODERS = /src-ts\/(keys\/.*|hex|pasted|qubic\/(identity|letters|transaction-layout))\.ts$/;

const ENTRY = `
  export { keys as b233 } from './b233.ts';
  export { keys as b409 } from './b409.ts';
  export { bytesToHex, hexToBytes } from './hex.ts';
  export { signatureFromDer } from './keys/der-signature.ts';
  export * from './qubic.ts';`;

function conditionOf(node) {
  if (ts.isIfStatement(node) || ts.isWhileStatement(node)) return node.expression;
  if (ts.isConditionalExpression(node) || ts.isForStatement(node)) return node.condition;
  const isLogical = ts.isBinaryExpression(node) && /^(&&|\|\|)$/.test(node.operatorToken.getText());
  return isLogical ? node.left : undefined;
}

/** Passes each condition through `branch`, with a number from `nextIndex`. */
function instrument(file, text, nextIndex) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const insertions = [];
  function visit(node) {
    const condition = conditionOf(node);
    if (condition) {
      insertions.push([condition.getStart(), `branch(${nextIndex()}, `], [condition.end, ')']);
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return insertions
    .sort(([a], [b]) => a - b)
    .reduceRight((edited, [at, added]) => edited.slice(0, at) + added + edited.slice(at), text);
}

/** `fault` replaces `from` by `to` in `file`. Gives the bundle's path. */
export async function bundleDecoders(output, fault) {
  let conditions = 0;
  function load({ path }) {
    const file = relative(root, path);
    const text = readFileSync(path, 'utf8');
    const planted = file === fault?.file ? text.replace(fault.from, fault.to) : text;
    if (file === fault?.file && planted === text) throw new Error(`${file} lacks: ${fault.from}`);
    return { contents: instrument(file, planted, () => conditions++), loader: 'ts' };
  }
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: inRoot('src-ts') },
    bundle: true,
    write: false,
    format: 'esm',
    external: ['#*'],
    plugins: [{ name: 'branches', setup: ({ onLoad }) => onLoad({ filter: DECODERS }, load) }],
  });
  // A condition has a counter for each outcome. They stop short of wrapping to 0.
  const counting = `
    export const counters = new Uint8ClampedArray(${2 * conditions});
    const branch = (index, value) => (counters[2 * index + (value ? 1 : 0)]++, value);`;
  writeProjectFile(output, counting + outputFiles[0].text);
  return inRoot(output);
}

const NODE_HEADERS = resolve(process.execPath, '../../include/node');

export function compileAddon(output) {
  const library = ['-print-file-name=libclang_rt.fuzzer_no_main-x86_64.a'];
  const libFuzzer = execFileSync(CLANG, library, { encoding: 'utf8' }).trim();
  const flags = ['-O1', '-shared', '-fPIC', '-isystem', NODE_HEADERS];
  return compile(
    CLANG,
    'portable',
    [...flags, 'test/robustness/fuzz/text/addon.cc', libFuzzer, '-lstdc++'],
    output,
  );
}
