// B-233 and B-409 against node:crypto on the same curve. We decompress and check a public key at
// every call, while Node has its keys loaded.
import { compare } from './compare.js';
import { NIST_CURVES } from './curves.js';
import { nodeOperations } from './libraries.js';
import { ourOperations } from './subjects.js';

export function compareNist() {
  for (const { name, opensslName, hash, ecdh, ecdsa } of NIST_CURVES) {
    compare(
      { [name]: ourOperations(ecdh, ecdsa) },
      { 'node:crypto': nodeOperations(opensslName, hash) },
    );
  }
}
