// Qubic's keys, identities and signatures: SchnorrQ with KangarooTwelve as the hash.

import { kt128 } from '@noble/hashes/sha3-addons.js';
import { schnorrq } from './fourq-schemes.js';
import { readInteger } from './integers.js';

export const k12 = (message, length) => kt128(message, { dkLen: length });

const scheme = schnorrq((message) => k12(message, 64));

/** The secret key is the subseed and the message is the digest. */
export const schnorr = {
  ...scheme,
  verify(signature, digest, publicKey) {
    const isContractAddress = readInteger(publicKey) % 2n ** 255n < 2n ** 64n;
    return !isContractAddress && scheme.verify(signature, digest, publicKey);
  },
};

/** `count` digits in base 26, least significant first, written A to Z. */
export function toLetters(value, count) {
  const digits = Array.from({ length: count }, (_, i) => Number((value / 26n ** BigInt(i)) % 26n));
  return String.fromCharCode(...digits.map((digit) => 'A'.charCodeAt(0) + digit));
}

export function getIdentity(publicKey) {
  const words = [0, 8, 16, 24].map((start) => readInteger(publicKey.subarray(start, start + 8)));
  const checksum = readInteger(k12(publicKey, 3)) % 2n ** 18n;
  return words.map((word) => toLetters(word, 14)).join('') + toLetters(checksum, 4);
}

export function deriveKeys(seed) {
  const digits = Uint8Array.from(seed, (letter) => letter.charCodeAt(0) - 'a'.charCodeAt(0));
  const subseed = k12(digits, 32);
  const publicKey = schnorr.getPublicKey(subseed);
  return { subseed, privateKey: k12(subseed, 32), publicKey, identity: getIdentity(publicKey) };
}
