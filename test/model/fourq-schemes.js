// What fast-curves/fourq computes, from bytes to bytes. A refusal is null or false.

import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { isKey, keyExchange, primeGroup } from './edwards-schemes.js';
import * as curve from './fourq.js';
import { decodeElement, encodeElement } from './fourq-field.js';
import * as hashing from './fourq-hashing.js';
import { mod, readInteger, writeInteger } from './integers.js';

const { N, addPoints, decode, encode, multiply, multiplyBase } = curve;

const encodeY = (point) => encodeElement(curve.toAffine(point).y);

export const ecdh = keyExchange(curve, { encodeSecret: encodeY });
export const ecdhCircl = keyExchange(curve);
export const ecdhUncompressed = keyExchange(curve, {
  encodeKey: curve.encodeUncompressed,
  decodeKey: curve.decodeUncompressed,
  encodeSecret: encodeY,
});

/**
 * SchnorrQ over a hash with 64 bytes of output. `verify` tests the true group equation, which
 * for a key of mixed order is not always FourQlib's verdict: see fourq-endomorphisms.js.
 */
export function schnorrq(hash) {
  const hashToInteger = (...parts) => readInteger(hash(concatBytes(...parts)).subarray(0, 32));
  const getPublicKey = (secretKey) => encode(multiplyBase(hashToInteger(secretKey)));

  return {
    getPublicKey,
    isValidPublicKey: (publicKey) => isKey(curve, decode(publicKey)),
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
      if (signature.length !== 64 || S >= N || !isKey(curve, A)) return false;
      const h = hashToInteger(R, publicKey, message);
      return bytesToHex(encode(addPoints(multiplyBase(S), multiply(h, A)))) === bytesToHex(R);
    },
  };
}

export const schnorr = schnorrq(sha512);

export const group = {
  ...primeGroup(curve),
  hashToGroup: (message, domain) => encode(hashing.hashToGroup(message, domain)),
};

export const mapToCurve = (element) => encode(hashing.mapToCurve(decodeElement(element)));

export const kx = {
  ...ecdh,
  getSharedSecret(secretKey, peerPublicKey) {
    const raw = ecdh.getSharedSecret(secretKey, peerPublicKey);
    const keys = [ecdh.getPublicKey(secretKey), peerPublicKey].sort((a, b) =>
      bytesToHex(a) < bytesToHex(b) ? -1 : 1,
    );
    return (
      raw && sha512(concatBytes(new TextEncoder().encode('FourQ kx v1'), ...keys, raw)).slice(0, 32)
    );
  },
};
