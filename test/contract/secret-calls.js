// Every call that can be given a secret, for the checks of constant time and of wiping. Each has a
// name, and returns whether its result was right.
import * as fourq from 'fast-curves/fourq';
import * as qubic from 'fast-curves/qubic';
import { hex, noise, thrownBy } from './support.js';

const same = (a, b) => hex(a) === hex(b);
const refuses = (call, code) => thrownBy(call).code === code;

/** Long enough to be streamed. */
const MESSAGE = noise(20_000, 7);

function exchangeCalls(name, ecdh) {
  const [a, b] = [1, 2].map((seed) => noise(ecdh.lengths.secretKey, seed));
  const badKey = new Uint8Array(ecdh.lengths.publicKey).fill(0xff);
  return Object.entries({
    'is symmetric': () =>
      same(
        ecdh.getSharedSecret(a, ecdh.getPublicKey(b)),
        ecdh.party(b).getSharedSecret(ecdh.getPublicKey(a)),
      ),
    'checks a key': () => ecdh.isValidPublicKey(ecdh.getPublicKey(a)),
    'refuses a key': () => refuses(() => ecdh.getSharedSecret(a, badKey), 'INVALID_PUBLIC_KEY'),
  }).map(([what, call]) => [`${name} ${what}`, call]);
}

function signatureCalls(name, scheme) {
  const key = noise(scheme.lengths.secretKey, 3);
  const sign = (message) => scheme.sign(message, key);
  return Object.entries({
    signs: () => same(sign(MESSAGE), scheme.signer(key).sign(MESSAGE)),
    'signs validly': () => scheme.verify(sign(key), key, scheme.getPublicKey(key)),
  }).map(([what, call]) => [`${name} ${what}`, call]);
}

function groupCalls(name, group) {
  const [k, l] = [4, 5].map((seed) => noise(group.lengths.scalar, seed));
  const base = group.multiplyBase;
  return Object.entries({
    adds: () => same(group.add(base(k), base(l)), base(group.addScalars(k, l))),
    multiplies: () => same(group.multiply(k, base(l)), base(group.multiplyScalars(k, l))),
    inverts: () => same(group.multiply(group.invertScalar(k), base(k)), group.generator),
    negates: () => same(group.add(group.negate(base(k)), base(group.addScalars(k, k))), base(k)),
    reduces: () =>
      same(group.reduceScalar(group.reduceScalar(noise(128))), group.reduceScalar(noise(128))),
    clears: () => group.isValidPoint(group.multiply(k, base(l), { clearCofactor: true })),
    hashes: () => group.isValidPoint(group.hashToGroup(MESSAGE, k)),
  }).map(([what, call]) => [`${name} ${what}`, call]);
}

const keys = () => qubic.deriveKeys('secret'.repeat(10).slice(0, 55));
const element = noise(32).map((byte) => byte & 0x7f);

export const SECRET_CALLS = [
  ...exchangeCalls('fourq.ecdh', fourq.ecdh),
  ...exchangeCalls('fourq.ecdhUncompressed', fourq.ecdhUncompressed),
  ...exchangeCalls('fourq.ecdhCircl', fourq.ecdhCircl),
  ...signatureCalls('fourq.schnorr', fourq.schnorr),
  ...groupCalls('fourq.group', fourq.group),
  ['fourq.mapToCurve', () => fourq.group.isValidPoint(fourq.mapToCurve(element))],
  ['qubic.sign', () => qubic.verify(qubic.sign(element, keys()), element, keys().publicKey)],
  ['qubic.k12', () => same(qubic.k12(MESSAGE, 9000).subarray(0, 40), qubic.k12(MESSAGE, 40))],
];
