// ECDH, ECDSA and the group on B-233 and B-409, on bytes. A refusal is null or false.

import { hmac } from '@noble/hashes/hmac.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { invert, readInteger, writeInteger } from './integers.js';
import { CURVES, INFINITY } from './nist.js';

export const HASHES = { sha1, sha224, sha256, sha384, sha512 };

/** A DER element of under 128 bytes. */
export function derElement(tag, ...parts) {
  const content = concatBytes(...parts);
  return concatBytes(Uint8Array.of(tag, content.length), content);
}

/** The content of a DER INTEGER: the fewest bytes that leave the sign bit clear. */
export const derDigits = (value) => writeInteger(value, (value.toString(2).length >> 3) + 1, 'big');

export const encodeDer = (r, s) =>
  derElement(0x30, ...[r, s].map((value) => derElement(2, derDigits(value))));

/** [r, s] if the bytes are exactly what `encodeDer` writes for them, or null. */
function decodeDer(bytes) {
  const end = 4 + bytes[3];
  const pair = [bytes.subarray(4, end), bytes.subarray(end + 2)].map((v) => readInteger(v, 'big'));
  return bytesToHex(encodeDer(...pair)) === bytesToHex(bytes) ? pair : null;
}

function keysOn({ decode, encode, isInSubgroup, multiplyBase, read }) {
  function decodePublicKey(bytes) {
    const point = decode(bytes);
    return point && isInSubgroup(point) ? point : null;
  }
  return {
    decodePublicKey,
    isValidPublicKey: (bytes) => decodePublicKey(bytes) !== null,
    getPublicKey: (secretKey, isCompressed) =>
      encode(multiplyBase(read(secretKey)), isCompressed === false ? 'uncompressed' : 'compressed'),
  };
}

function ecdhOn(curve) {
  const keys = keysOn(curve);
  return {
    ...keys,
    getSharedSecret(secretKey, peerPublicKey, { cofactor = false } = {}) {
      const peer = keys.decodePublicKey(peerPublicKey);
      if (!peer) return null;
      const shared = curve.multiply(curve.read(secretKey), peer);
      return curve.write((cofactor ? curve.add(shared, shared) : shared)[0]);
    },
  };
}

function ecdsaOn(curve) {
  const { defaultHash, length, m, order, read, write } = curve;
  const keys = keysOn(curve);
  const isInRange = (value) => value > 0n && value < order;
  const leftmostBits = (bytes) => read(bytes) >> BigInt(Math.max(0, 8 * bytes.length - m));

  const hashedValue = (message, { hash = defaultHash, prehash = true }) =>
    leftmostBits(prehash ? HASHES[hash](message) : message) % order;

  /** RFC 6979's candidates for the nonce, those out of range included. */
  function* nonces(message, secretKey, options = {}) {
    const hash = HASHES[options.hash ?? defaultHash];
    let [K, V] = [0, 1].map((byte) => new Uint8Array(hash.outputLen).fill(byte));
    function stir(separator, ...input) {
      K = hmac(hash, K, concatBytes(V, Uint8Array.of(separator), ...input));
      V = hmac(hash, K, V);
    }
    const seed = [read(secretKey), hashedValue(message, options)].map(write);
    stir(0, ...seed);
    stir(1, ...seed);
    for (;;) {
      let output = new Uint8Array(0);
      while (8 * output.length < m) {
        V = hmac(hash, K, V);
        output = concatBytes(output, V);
      }
      yield leftmostBits(output);
      stir(0);
    }
  }

  const encodeSignature = (r, s, format) =>
    format === 'der' ? encodeDer(r, s) : concatBytes(write(r), write(s));

  function decodeSignature(bytes, format) {
    if (format === 'der') return decodeDer(bytes);
    if (bytes.length !== 2 * length) return null;
    return [bytes.subarray(0, length), bytes.subarray(length)].map(read);
  }

  /** The signature, or null if this nonce gives none. */
  function signWithNonce(k, message, secretKey, options = {}) {
    if (!isInRange(k)) return null;
    const r = curve.multiplyBase(k)[0] % order;
    const s = ((hashedValue(message, options) + r * read(secretKey)) * invert(k, order)) % order;
    return r && s ? encodeSignature(r, s, options.format) : null;
  }

  return {
    ...keys,
    nonces,
    encodeSignature,
    decodeSignature,
    signWithNonce,
    sign(message, secretKey, options) {
      for (const k of nonces(message, secretKey, options)) {
        const signature = signWithNonce(k, message, secretKey, options);
        if (signature) return signature;
      }
    },
    verify(signature, message, publicKey, options = {}) {
      const Q = keys.decodePublicKey(publicKey);
      const pair = decodeSignature(signature, options.format);
      if (!Q || !pair?.every(isInRange)) return false;
      const [r, s] = pair;
      const [u1, u2] = [hashedValue(message, options), r].map(
        (value) => (value * invert(s, order)) % order,
      );
      const R = curve.add(curve.multiplyBase(u1), curve.multiply(u2, Q));
      return R !== INFINITY && R[0] % order === r;
    },
  };
}

function groupOn(curve) {
  const { encode } = curve;
  function decode(bytes) {
    if (bytes.length !== curve.length + 1) return null;
    return bytes.some((byte) => byte !== 0) ? curve.decode(bytes) : INFINITY;
  }
  return {
    isValidPoint: (point) => decode(point) !== null && curve.isInSubgroup(decode(point)),
    add: (p, q) => encode(curve.add(decode(p), decode(q))),
    negate: (p) => encode(curve.negate(decode(p))),
    multiplyBase: (k) => encode(curve.multiplyBase(k)),
    multiply: (k, point) => encode(curve.multiply(k, decode(point))),
  };
}

/** For each entry point's name, its `curve`, `ecdh`, `ecdsa` and `group`. */
export const MODELS = Object.fromEntries(
  Object.entries(CURVES).map(([id, curve]) => [
    id,
    { curve, ecdh: ecdhOn(curve), ecdsa: ecdsaOn(curve), group: groupOn(curve) },
  ]),
);
