// Fuzzes the TypeScript decoders, from seeds that the package writes and the tests' own key files.
import * as b233 from 'fast-curves/b233';
import * as b409 from 'fast-curves/b409';
import { encodeSignature, getIdentity } from 'fast-curves/qubic';
import { inRoot } from '../../../../scripts/lib/project.js';
import { Random } from '../../../api/contract/mixed/random.js';
import vectors from '../../../vectors/key-files.json' with { type: 'json' };
import wallet from '../../../vectors/qubic-wallet.json' with { type: 'json' };
import { runLibFuzzer } from '../libfuzzer.js';
import { ORACLES } from './oracles.js';

/** A PEM file as it is, as DER, as bare base64, as UTF-16, and escaped for JSON. */
const formsOf = (pem) => [
  Buffer.from(pem),
  Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64'),
  Buffer.from(pem.replace(/-----.*-----/g, '')),
  Buffer.from(`\ufeff${pem}`, 'utf16le'),
  Buffer.from(JSON.stringify(pem).replaceAll('+', '\\u002B')),
];

function curveSeeds(name, { ecdsa }, files, random) {
  const pems = (value) =>
    typeof value === 'string' ? [value] : Object.values(value).flatMap(pems);
  const all = pems([files, vectors.foreign]).filter((text) => text.includes('-----BEGIN'));
  const key = Buffer.from(files.secretKey, 'hex');
  const sign = () => ecdsa.sign(random.bytes(8), key, { format: 'der' });
  return {
    [`${name}-secret-key`]: all.flatMap(formsOf),
    [`${name}-public-key`]: all.flatMap(formsOf),
    [`${name}-signature`]: Array.from({ length: 8 }, sign),
  };
}

function seedsFor(seed) {
  const random = new Random(seed);
  const seeds = {
    ...curveSeeds('b233', b233, vectors['B-233'], random),
    ...curveSeeds('b409', b409, vectors['B-409'], random),
    hex: [Buffer.from('0123456789abcdefABCDEF')],
    identity: [random.bytes(32), random.runs(32)].map((key) => Buffer.from(getIdentity(key))),
    'qubic-signature': [Buffer.from(encodeSignature(random.bytes(64)))],
    transaction: wallet.transactions.map(({ bytes }) => Buffer.from(bytes, 'hex')),
  };
  return Object.keys(ORACLES).flatMap((name, i) =>
    seeds[name].map((bytes) => Uint8Array.of(i, ...bytes)),
  );
}

export async function fuzzText({ addon, bundle, seed, limit }) {
  const command = [process.execPath, inRoot('test/robustness/fuzz/text/target.js'), addon, bundle];
  const report = await runLibFuzzer(command, {
    corpus: `${bundle}-corpus`,
    seeds: seedsFor(seed),
    seed,
    limit,
    // V8 has a use of its own for SIGSEGV.
    flags: ['-max_len=2048', '-handle_segv=0'],
  });
  const [, covered, total] = report.log.match(/^BRANCHES (\d+) (\d+)$/m) ?? [];
  return { ...report, covered: Number(covered), total: Number(total) };
}
