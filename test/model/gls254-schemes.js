// crrl's protocols on GLS254, and the group, on bytes. A refusal is null or false.

import { blake2s } from '@noble/hashes/blake2.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as curve from './gls254.js';
import { readElement } from './gls254-field.js';
import { mod, readInteger, writeInteger } from './integers.js';

const { MU, ORDER, addPoints, decode, encode, multiply, multiplyBase, negate } = curve;

export const HASH_NAMES = [
  ...['sha224', 'sha256', 'sha384', 'sha512', 'sha512224', 'sha512256'],
  ...['sha3224', 'sha3256', 'sha3384', 'sha3512', 'blake2b', 'blake2s', 'blake3'],
];

/** Any integer as a reduced scalar. */
export const reducedScalar = (value) => writeInteger(mod(value, ORDER), 32);

const hash = (...parts) => blake2s(concatBytes(...parts));

const frame = (message, hashName) =>
  concatBytes(utf8ToBytes(hashName ? `H${hashName}\0` : 'R'), message);

/** Every signature and exchange hashes the caller's own public key. */
const publicKeys = new Map();

function getPublicKey(secretKey) {
  const a = readInteger(secretKey);
  if (!publicKeys.has(a)) publicKeys.set(a, encode(multiplyBase(a)));
  return publicKeys.get(a).slice();
}

function decodePublicKey(bytes) {
  const point = decode(bytes);
  return point && !curve.isNeutral(point) ? point : null;
}

const keys = { getPublicKey, isValidPublicKey: (bytes) => decodePublicKey(bytes) !== null };

/** The shared secret, from both public keys in any order and the encoded shared point. */
export function deriveSecret(ours, theirs, sharedPoint) {
  const sorted = bytesToHex(ours) < bytesToHex(theirs) ? [ours, theirs] : [theirs, ours];
  return hash(...sorted, utf8ToBytes('S'), sharedPoint);
}

export const ecdh = {
  ...keys,
  getSharedSecret(secretKey, peerPublicKey) {
    const peer = decodePublicKey(peerPublicKey);
    if (!peer) return null;
    const shared = encode(multiply(readInteger(secretKey), peer));
    return deriveSecret(getPublicKey(secretKey), peerPublicKey, shared);
  },
};

/** The first 16 bytes of a signature whose commitment has the encoding `R`. */
export const challenge = (R, publicKey, message, hashName) =>
  hash(R, publicKey, frame(message, hashName)).subarray(0, 16);

/** The scalar c₀ + c₁μ for which a challenge stands. */
export const challengeScalar = (bytes) =>
  (readInteger(bytes.subarray(0, 8)) + readInteger(bytes.subarray(8, 16)) * MU) % ORDER;

/** A valid signature whose commitment is [nonce]G. */
export function signWithNonce(nonce, message, secretKey, hashName) {
  const c = challenge(encode(multiplyBase(nonce)), getPublicKey(secretKey), message, hashName);
  return concatBytes(c, reducedScalar(nonce + readInteger(secretKey) * challengeScalar(c)));
}

export const schnorr = {
  ...keys,
  sign(message, secretKey, { hashName, seed = new Uint8Array(0) } = {}) {
    const prefix = [secretKey, getPublicKey(secretKey), writeInteger(BigInt(seed.length), 8), seed];
    const nonce = readInteger(hash(...prefix, frame(message, hashName)));
    return signWithNonce(nonce, message, secretKey, hashName);
  },
  verify(signature, message, publicKey, { hashName } = {}) {
    const A = decodePublicKey(publicKey);
    const [c, s] = [signature.subarray(0, 16), readInteger(signature.subarray(16))];
    if (!A || signature.length !== 48 || s >= ORDER) return false;
    const R = addPoints(multiplyBase(s), multiply(challengeScalar(c), negate(A)));
    return bytesToHex(challenge(encode(R), publicKey, message, hashName)) === bytesToHex(c);
  },
};

const mapAndAdd = (...halves) =>
  encode(addPoints(...halves.map((bytes) => curve.mapToCurve(readElement(bytes)))));

export const hashToCurve = (message, { hashName } = {}) =>
  mapAndAdd(...[1, 2].map((i) => hash(Uint8Array.of(i), frame(message, hashName))));

/** RFC 9380's expand_message_xmd with SHA-512, for an output of one digest. */
function expandTo64Bytes(message, domain) {
  const digest = (...parts) => sha512(concatBytes(...parts, domain, Uint8Array.of(domain.length)));
  return digest(digest(new Uint8Array(128), message, Uint8Array.of(0, 64, 0)), Uint8Array.of(1));
}

export const group = {
  isValidPoint: (point) => decode(point) !== null,
  add: (p, q) => encode(addPoints(decode(p), decode(q))),
  negate: (p) => encode(negate(decode(p))),
  multiplyBase: (k) => encode(multiplyBase(k)),
  multiply: (k, point) => encode(multiply(k, decode(point))),
  hashToGroup(message, domain) {
    const bytes = expandTo64Bytes(message, domain);
    return mapAndAdd(bytes.subarray(0, 32), bytes.subarray(32));
  },
};
