// What fast-curves/fourq computes, from bytes to bytes. A refusal is null or false.

import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import * as curve from './fourq.js';
import { decodeElement, encodeElement } from './fourq-field.js';
import * as hashing from './fourq-hashing.js';
import { mod, readInteger, writeInteger } from './integers.js';

const { N, addPoints, decode, encode, multiply, multiplyBase } = curve;

const isKey = (point) => point !== null && !curve.hasSmallOrder(point);
const encodeY = (point) => encodeElement(curve.toAffine(point).y);

function keyExchange(encodeKey, decodeKey, encodeSecret) {
  return {
    getPublicKey: (secretKey) => encodeKey(multiplyBase(readInteger(secretKey))),
    isValidPublicKey: (publicKey) => isKey(decodeKey(publicKey)),
    getSharedSecret(secretKey, peerPublicKey) {
      const peer = decodeKey(peerPublicKey);
      const shared = peer && multiply(readInteger(secretKey), curve.clearCofactor(peer));
      return shared && !curve.isNeutral(shared) ? encodeSecret(shared) : null;
    },
  };
}

export const ecdh = keyExchange(encode, decode, encodeY);
export const ecdhCircl = keyExchange(encode, decode, encode);
export const ecdhUncompressed = keyExchange(
  curve.encodeUncompressed,
  curve.decodeUncompressed,
  encodeY,
);

/**
 * SchnorrQ over a hash with 64 bytes of output. `verify` tests the true group equation, which
 * for a key of mixed order is not always FourQlib's verdict: see fourq-endomorphisms.js.
 */
export function schnorrq(hash) {
  const hashToInteger = (...parts) => readInteger(hash(concatBytes(...parts)).subarray(0, 32));
  const getPublicKey = (secretKey) => encode(multiplyBase(hashToInteger(secretKey)));

  return {
    getPublicKey,
    isValidPublicKey: (publicKey) => isKey(decode(publicKey)),
    /** The unreduced h, from (R, publicKey, message). */
    challenge: hashToInteger,
    sign(message, secretKey) {
      const r = hashToInteger(hash(secretKey).subarray(32), message);
      const R = encode(multiplyBase(r));
      const h = hashToInteger(R, getPublicKey(secretKey), message);
      return concatBytes(R, writeInteger(mod(r - hashToInteger(secretKey) * h, N), 32));
    },
    verify(signature, message, publicKey) {
      const A = decode(publicKey);
      const R = signature.subarray(0, 32);
      const S = readInteger(signature.subarray(32));
      if (signature.length !== 64 || S >= N || !isKey(A)) return false;
      const h = hashToInteger(R, publicKey, message);
      return bytesToHex(encode(addPoints(multiplyBase(S), multiply(h, A)))) === bytesToHex(R);
    },
  };
}

export const schnorr = schnorrq(sha512);

/** Scalars are BigInts here, and points must be on the curve. */
export const group = {
  isValidPoint(bytes) {
    const point = decode(bytes);
    return point !== null && curve.isInPrimeOrderGroup(point);
  },
  add: (p, q) => encode(addPoints(decode(p), decode(q))),
  negate: (p) => encode(curve.negate(decode(p))),
  multiplyBase: (k) => encode(multiplyBase(k)),
  multiply: (k, point) => encode(multiply(k, decode(point))),
  hashToGroup: (message, domain) => encode(hashing.hashToGroup(message, domain)),
};

export const mapToCurve = (element) => encode(hashing.mapToCurve(decodeElement(element)));
