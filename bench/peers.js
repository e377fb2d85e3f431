// Key exchange, signing and verification against the peers' X25519 and Ed25519.
import { compare } from './compare.js';
import { CURVES, EXCHANGES } from './curves.js';
import { peerOperations } from './libraries.js';
import { ourExchange, ourOperations } from './subjects.js';

export async function comparePeers() {
  const ours = [
    ...CURVES.map(({ name, ecdh, schnorr }) => [name, ourOperations(ecdh, schnorr)]),
    ...EXCHANGES.map(({ name, ecdh }) => [name, { exchange: ourExchange(ecdh) }]),
  ];
  compare(Object.fromEntries(ours), await peerOperations());
}
