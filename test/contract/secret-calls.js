// Every call that can be given a secret, for the checks of constant time and of wiping. Each has a
// name, and returns whether its result was right.
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { methods } from 'fast-curves/methods';
import * as qubic from 'fast-curves/qubic';
import { hex, noise, thrownBy } from './support.js';

const same = (a, b) => hex(a) === hex(b);
const refuses = (call, code) => thrownBy(call).code === code;

/** Long enough to be streamed. */
const MESSAGE = noise(20_000, 7);

/** Like `noise`, but below 2^253 and so a secret key of GLS254. */
const gls254Key = (length, seed) => noise(length, seed).with(-1, 0x15);

function exchangeCalls(name, ecdh, makeKey = noise) {
  const [a, b] = [1, 2].map((seed) => makeKey(ecdh.lengths.secretKey, seed));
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

function signatureCalls(name, scheme, makeKey = noise) {
  const key = makeKey(scheme.lengths.secretKey, 3);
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

function gls254Calls({ ecdh, group, hashToCurve, schnorr }) {
  const key = gls254Key(32, 6);
  const hashName = 'sha256';
  const signsWith = (seed) => () => {
    const signature = schnorr.sign(key, key, { hashName, seed });
    return (
      same(signature, schnorr.signer(key).sign(key, { hashName, seed })) &&
      schnorr.verify(signature, key, schnorr.getPublicKey(key), { hashName })
    );
  };
  return Object.entries({
    'ecdh refuses a secret key': () =>
      refuses(
        () => ecdh.getSharedSecret(key.with(-1, 0xff), group.generator),
        'INVALID_SECRET_KEY',
      ),
    'schnorr signs with a seed': signsWith(noise(32, 8)),
    'schnorr signs with a long seed': signsWith(MESSAGE),
    'hashToCurve takes a digest': () => group.isValidPoint(hashToCurve(key, { hashName })),
    'hashToCurve takes a long message': () => group.isValidPoint(hashToCurve(MESSAGE)),
  }).map(([what, call]) => [`gls254.${what}`, call]);
}

const GROUPS = { fourq: fourq.group, gls254: gls254.group };

function methodCall({ curve, name, kind, run }) {
  const group = GROUPS[curve];
  const [k, l] = [9, 10].map((seed) => noise(group.lengths.scalar, seed));
  const calls = {
    'fixed-base': () => same(run(k), group.multiplyBase(k)),
    'variable-base': () =>
      same(run(k, group.multiplyBase(l)), group.multiplyBase(group.multiplyScalars(k, l))),
  };
  return [`${curve} method ${name}`, calls[kind]];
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
  ...exchangeCalls('gls254.ecdh', gls254.ecdh, gls254Key),
  ...signatureCalls('gls254.schnorr', gls254.schnorr, gls254Key),
  ...groupCalls('gls254.group', gls254.group),
  ...gls254Calls(gls254),
  ...methods.filter(({ constantTime }) => constantTime).map(methodCall),
];
