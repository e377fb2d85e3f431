// B-233 and B-409 against node:crypto on the same curve. We decompress and check a public key at
// every call, while Node has its keys loaded.
import * as b233 from 'fast-curves/b233';
import * as b409 from 'fast-curves/b409';
import { compare } from './compare.js';
import { nodeOperations, ourOperations } from './subjects.js';

/** `hash` is the curve's default. */
const NIST_CURVES = [
  { name: 'B-233', opensslName: 'sect233r1', hash: 'sha256', ...b233 },
  { name: 'B-409', opensslName: 'sect409r1', hash: 'sha384', ...b409 },
];

export function compareNist() {
  for (const { name, opensslName, hash, ecdh, ecdsa } of NIST_CURVES) {
    compare(
      { [name]: ourOperations(ecdh, ecdsa) },
      { 'node:crypto': nodeOperations(opensslName, hash) },
    );
  }
}
