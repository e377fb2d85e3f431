// Whatever the input, an import gives a valid key that survives a round trip, or INVALID_KEY_FILE.

import fc from 'fast-check';
import { CurveError } from 'fast-curves';
import { describe, expect, test } from 'vitest';
import { check, hex } from './contract/support.js';
import { concat, curves, derOf, encode, pemOf, treeOf, utf8, utf16 } from './key-file-support.js';

const RUNS = 600;

const position = fc.noBias(fc.nat(1 << 20));
const tag = fc.constantFrom(2, 3, 4, 5, 6, 0x1f, 0x30, 0x31, 0x81, 0xa0, 0xa1);
const fewBytes = fc.uint8Array({ maxLength: 3 });
const pemPiece = fc
  .constantFrom(
    '-',
    '-----',
    '=',
    '\\',
    '\\n',
    '\\u00',
    '\0',
    'é',
    '\n',
    'A',
    '-----END PUBLIC KEY-----',
    '-----BEGIN PRIVATE KEY-----',
  )
  .map(utf8);

/** One of `files`, with up to three runs of bytes replaced. */
function mutations(files, insertion) {
  const edit = fc.tuple(position, fc.constantFrom(0, 1, 'as many', 'as many', 40), insertion);
  return fc
    .tuple(fc.constantFrom(...files), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([file, edits]) =>
      edits.reduce((bytes, [where, removed, inserted]) => {
        const at = where % (bytes.length + 1);
        const end = at + (removed === 'as many' ? inserted.length : removed);
        return concat(bytes.subarray(0, at), inserted, bytes.subarray(end));
      }, file),
    );
}

const nodesOf = (node) => (Array.isArray(node) ? [node, ...node.slice(1).flatMap(nodesOf)] : []);

describe.each(curves)('%s', (_, { keys, ecdh }, files) => {
  const pems = [
    ...Object.values(files.secret),
    ...Object.values(files.public),
    files.certificate,
    files.request,
  ];

  function attempt(call, file) {
    try {
      return call(file);
    } catch (error) {
      if (!(error instanceof CurveError) || error.code !== 'INVALID_KEY_FILE') throw error;
      // No run that is long enough to be a piece of a key, in hex, base64 or decimal.
      expect(error.message).toMatch(/^file (?!.*[\w+/,]{16})/);
      return undefined;
    }
  }

  function expectSound(file) {
    const secretKey = attempt(keys.importSecretKey, file);
    if (secretKey) {
      expect(secretKey.length).toBe(ecdh.lengths.secretKey);
      expect(ecdh.isValidPublicKey(ecdh.getPublicKey(secretKey))).toBe(true);
      expect(keys.importSecretKey(keys.exportSecretKey(secretKey))).toEqual(secretKey);
    }
    const publicKey = attempt(keys.importPublicKey, file);
    if (publicKey) {
      expect(ecdh.isValidPublicKey(publicKey)).toBe(true);
      expect(keys.importPublicKey(keys.exportPublicKey(publicKey))).toEqual(publicKey);
    }
    return { secretKey, publicKey };
  }

  const fuzz = (inputs, assert = expectSound) =>
    check(
      fc.property(inputs, (file) => void assert(file)),
      RUNS,
    );

  // Parts of real keys among the leaves let a generated tree get past the first checks.
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...pems.map(treeOf).flatMap(nodesOf)),
      fc.tuple(tag, fewBytes),
      fc
        .tuple(tag, fc.array(tie('tree'), { maxLength: 4 }))
        .map(([type, nodes]) => [type, ...nodes]),
    ),
  }));

  test('mutated DER', () => fuzz(mutations(pems.map(derOf), fewBytes)));

  test('mutated PEM', () => {
    const texts = [...pems, files.withParameters, files.encrypted.legacy];
    const saved = [...texts.map(utf8), utf16(files.secret.pkcs8, true)];
    fuzz(mutations(saved, fc.oneof(pemPiece, fewBytes)));
  });

  test('mutated base64', () => {
    const bare = pems.map((pem) => utf8(pem.replace(/-----.*-----/g, '')));
    fuzz(mutations(bare, fc.oneof(pemPiece, fewBytes)));
  });

  test('damage never turns a key with a redundant part into another key', () => {
    const redundant = [files.secret.pkcs8, files.secret.sec1, files.public.hybrid];
    fuzz(mutations([...redundant.map(derOf), ...redundant.map(utf8)], fewBytes), (file) => {
      const { secretKey, publicKey } = expectSound(file);
      if (secretKey) expect(hex(secretKey)).toBe(files.secretKey);
      if (publicKey) expect(hex(publicKey)).toBe(files.publicKey);
    });
  });

  test('generated trees', () => {
    const label = fc.constantFrom(undefined, 'PRIVATE KEY', 'PUBLIC KEY');
    const der = fc.array(tree, { maxLength: 4 }).map((nodes) => encode([0x30, ...nodes]));
    fuzz(fc.tuple(label, der).map(([name, bytes]) => (name ? pemOf(name, bytes) : bytes)));
  });

  test('keys with a field added, dropped or replaced', () => {
    const graft = fc.tuple(
      fc.constantFrom(...pems),
      position,
      position,
      fc.nat(1),
      fc.array(tree, { maxLength: 1 }),
    );
    fuzz(
      graft.map(([pem, which, where, removed, added]) => {
        const root = treeOf(pem);
        const nodes = nodesOf(root);
        const node = nodes[which % nodes.length];
        node.splice(1 + (where % node.length), removed, ...added);
        return encode(root);
      }),
    );
  });
});
