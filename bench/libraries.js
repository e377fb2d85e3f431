// What is timed of other libraries: their fastest public calls for a key that is already loaded. A
// peer's public key is decoded at every call wherever the library allows it. The benchmark page
// loads this in a browser too.
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import libsodium from 'libsodium-wrappers';
import { fastest } from './measure.js';
import { accepted, message, pool } from './subjects.js';

/** @typedef {import('./subjects.js').Operations} Operations */
/** @typedef {Operations & { keygen: Operation, seededKeygen?: Operation }} PeerOperations */
/** @typedef {import('./measure.js').Operation} Operation */

/**
 * Node has two calls for key exchange, which differ in the checks that they repeat.
 * @param {string} namedCurve
 * @param {string} hash
 * @returns {Operations} ECDH by the faster of them, and ECDSA
 */
export function nodeOperations(namedCurve, hash) {
  const nodeCrypto = process.getBuiltinModule('node:crypto');
  const generate = () => nodeCrypto.generateKeyPairSync('ec', { namedCurve });
  const { privateKey, publicKey } = generate();
  const peer = pool(() => generate().publicKey);
  const party = nodeCrypto.createECDH(namedCurve);
  party.generateKeys();
  const peerBytes = pool(() => nodeCrypto.createECDH(namedCurve).generateKeys());
  const signature = pool((i) => nodeCrypto.sign(hash, message(i), privateKey));
  return {
    exchange: fastest([
      (i) => nodeCrypto.diffieHellman({ privateKey, publicKey: peer(i) }),
      (i) => party.computeSecret(peerBytes(i)),
    ]),
    sign: (i) => nodeCrypto.sign(hash, message(i), privateKey),
    verify: (i) => accepted(nodeCrypto.verify(hash, message(i), publicKey, signature(i))),
  };
}

/** Inputs for the libraries that take keys as bytes. */
async function sodiumInputs() {
  await libsodium.ready;
  const { privateKey, publicKey } = libsodium.crypto_sign_keypair();
  return {
    own: libsodium.crypto_box_keypair().privateKey,
    peer: pool(() => libsodium.crypto_box_keypair().publicKey),
    privateKey,
    publicKey,
    signature: pool((i) => libsodium.crypto_sign_detached(message(i), privateKey)),
  };
}

/** @type {Record<string, () => Promise<PeerOperations>>} X25519 and Ed25519, by library */
export const LIBRARIES = {
  async 'sodium-native'() {
    const { createRequire } = process.getBuiltinModule('node:module');
    const sodium = createRequire(import.meta.url)('sodium-native');
    const { own, peer, privateKey, publicKey, signature } = await sodiumInputs();
    const [secretOut, publicOut, signatureOut] = [32, 32, 64].map((size) => Buffer.alloc(size));
    return {
      keygen: () => sodium.crypto_box_keypair(publicOut, secretOut),
      seededKeygen: (i) => sodium.crypto_sign_seed_keypair(publicOut, signatureOut, message(i)),
      exchange: (i) => sodium.crypto_scalarmult(secretOut, own, peer(i)),
      sign: (i) => sodium.crypto_sign_detached(signatureOut, message(i), privateKey),
      verify: (i) =>
        accepted(sodium.crypto_sign_verify_detached(signature(i), message(i), publicKey)),
    };
  },

  async 'libsodium-wrappers'() {
    const { own, peer, privateKey, publicKey, signature } = await sodiumInputs();
    return {
      // Its own key generation asks for each random byte separately.
      keygen: () => libsodium.crypto_scalarmult_base(crypto.getRandomValues(new Uint8Array(32))),
      seededKeygen: (i) => libsodium.crypto_sign_seed_keypair(message(i)),
      exchange: (i) => libsodium.crypto_scalarmult(own, peer(i)),
      sign: (i) => libsodium.crypto_sign_detached(message(i), privateKey),
      verify: (i) =>
        accepted(libsodium.crypto_sign_verify_detached(signature(i), message(i), publicKey)),
    };
  },

  async 'node:crypto'() {
    const nodeCrypto = process.getBuiltinModule('node:crypto');
    const keygen = () => nodeCrypto.generateKeyPairSync('x25519');
    const own = keygen().privateKey;
    const peer = pool(() => keygen().publicKey);
    const { privateKey, publicKey } = nodeCrypto.generateKeyPairSync('ed25519');
    const signature = pool((i) => nodeCrypto.sign(null, message(i), privateKey));
    return {
      keygen,
      exchange: (i) => nodeCrypto.diffieHellman({ privateKey: own, publicKey: peer(i) }),
      sign: (i) => nodeCrypto.sign(null, message(i), privateKey),
      verify: (i) => accepted(nodeCrypto.verify(null, message(i), publicKey, signature(i))),
    };
  },

  async '@noble/curves'() {
    const { own, peer, privateKey, publicKey, signature } = await sodiumInputs();
    const seed = privateKey.slice(0, 32);
    return {
      keygen: () => x25519.keygen(),
      exchange: (i) => x25519.getSharedSecret(own, peer(i)),
      sign: (i) => ed25519.sign(message(i), seed),
      verify: (i) => accepted(ed25519.verify(signature(i), message(i), publicKey)),
    };
  },
};

export async function peerOperations() {
  /** @type {Record<string, PeerOperations>} */
  const byLibrary = {};
  for (const [name, load] of Object.entries(LIBRARIES)) byLibrary[name] = await load();
  return byLibrary;
}
