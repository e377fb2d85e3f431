// The signature schemes, each with its signature computed apart: node:crypto reads the message, and
// the package sees only scalars or a digest.
import { createHash, verify } from 'node:crypto';
import { kt128 } from '@noble/hashes/sha3-addons.js';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import * as qubic from 'fast-curves/qubic';
import * as ted127 from 'fast-curves/ted127';
import { NIST_CURVES } from './curves.js';

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {string} hash The nearest that node:crypto has.
 * @property {(message: Uint8Array) => Uint8Array} sign
 * @property {(signature: Uint8Array, message: Uint8Array) => boolean} verify
 * @property {(signature: Buffer, message: Uint8Array) => boolean | undefined} isRight
 */

/** @type {(name: string) => (...parts: (string | Uint8Array)[]) => Buffer} */
export const hasher =
  (name) =>
  (...parts) =>
    parts.reduce((hash, part) => hash.update(part), createHash(name)).digest();

const sha512 = hasher('sha512');
const blake2s = hasher('blake2s256');

/** @type {(group: import('fast-curves').Group, a: Uint8Array, b: Uint8Array, c: Uint8Array) => Uint8Array} a·b + c */
const multiplyAdd = ({ addScalars, multiplyScalars, reduceScalar }, a, b, c) =>
  addScalars(multiplyScalars(reduceScalar(a), reduceScalar(b)), reduceScalar(c));

/** @typedef {(signature: Buffer, message: Uint8Array, keys: import('fast-curves').KeyPair) => boolean} Check */

/** R = r·G, and S + s·h = r. @type {Check} */
function isSchnorrq(signature, message, { secretKey, publicKey }) {
  const { group } = fourq;
  const [R, S] = [signature.subarray(0, 32), signature.subarray(32)];
  const expanded = sha512(secretKey);
  const r = group.reduceScalar(sha512(expanded.subarray(32), message).subarray(0, 32));
  const h = sha512(R, publicKey, message).subarray(0, 32);
  const sum = multiplyAdd(group, expanded.subarray(0, 32), h, S);
  return R.equals(group.multiplyBase(r)) && Buffer.compare(sum, r) === 0;
}

/** @type {Check} */
function isTed127(signature, message, { secretKey, publicKey }) {
  const { group } = ted127;
  const expanded = sha512('ted127 v1\0', secretKey);
  const nonce = sha512('ted127 v1\x01', expanded.subarray(32), message);
  const R = group.multiplyBase(group.reduceScalar(nonce));
  const e = sha512('ted127 v1\x02', R, publicKey, message);
  return signature.equals(
    Buffer.concat([R, multiplyAdd(group, e, expanded.subarray(0, 32), nonce)]),
  );
}

/** The challenge and the nonce fix the response, which `verify` has accepted. @type {Check} */
function isGls254(signature, message, { secretKey, publicKey }) {
  const nonce = blake2s(secretKey, publicKey, new Uint8Array(8), 'R', message);
  const challenge = blake2s(gls254.group.multiplyBase(nonce), publicKey, 'R', message);
  return signature.subarray(0, 16).equals(challenge.subarray(0, 16));
}

/** @type {(name: string, hash: string, scheme: import('fast-curves').SignatureScheme<{}, {}>, check: Check) => Subject} */
function subject(name, hash, scheme, check) {
  const keys = scheme.keygen();
  return {
    name,
    hash,
    sign: (message) => scheme.sign(message, keys.secretKey),
    verify: (signature, message) => scheme.verify(signature, message, keys.publicKey),
    isRight: (signature, message) => check(signature, message, keys),
  };
}

/** @type {(curve: (typeof NIST_CURVES)[number]) => Subject} */
const ecdsaSubject = ({ name, hash, ecdsa, keys }) =>
  subject(name, hash, ecdsa, (signature, message, { secretKey, publicKey }) => {
    const key = keys.exportPublicKey(publicKey);
    return (
      signature.equals(ecdsa.sign(hasher(hash)(message), secretKey, { prehash: false })) &&
      verify(hash, message, { key, dsaEncoding: 'ieee-p1363' }, signature)
    );
  });

/** Node has no KangarooTwelve, and JavaScript's is too slow for more. */
const MOST_FOR_NOBLE = 2 ** 24;

/** Qubic signs the `k12` of a message. @returns {Subject} */
function qubicSubject() {
  const keys = qubic.deriveKeys('a'.repeat(55));
  return {
    name: 'Qubic',
    hash: 'shake128',
    sign: (message) => qubic.sign(qubic.k12(message, 32), keys),
    verify: (signature, message) => qubic.verify(signature, qubic.k12(message, 32), keys.publicKey),
    isRight: (signature, message) =>
      message.length > MOST_FOR_NOBLE
        ? undefined
        : signature.equals(qubic.sign(kt128(message, { dkLen: 32 }), keys)),
  };
}

export const signatureSubjects = () => [
  subject('FourQ', 'sha512', fourq.schnorr, isSchnorrq),
  qubicSubject(),
  subject('GLS254', 'blake2s256', gls254.schnorr, isGls254),
  subject('Ted127', 'sha512', ted127.schnorr, isTed127),
  ...NIST_CURVES.map(ecdsaSubject),
];
