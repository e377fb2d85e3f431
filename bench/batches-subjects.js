// The batches that are timed, each on different good items, and the single call that it stands for.
import { accepted, message } from './subjects.js';

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {'exchange' | 'sign' | 'verify' | 'seededKeygen'} peer What it is compared with: X25519 or Ed25519.
 * @property {import('./measure.js').Operation} single
 * @property {() => unknown} batch
 */

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const listOf = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @type {(ecdh: import('fast-curves').KeyExchange<{}>, count: number) => Subject[]} */
export function exchanges(ecdh, count) {
  const keys = listOf(count, () => ecdh.keygen().secretKey);
  const peers = listOf(count, () => ecdh.keygen().publicKey);
  const party = ecdh.party(keys[0]);
  return [
    {
      name: 'getSharedSecretBatch',
      peer: 'exchange',
      single: (i) => party.getSharedSecret(peers[i]),
      batch: () => accepted(!ecdh.getSharedSecretBatch(keys[0], peers).includes(null)),
    },
    {
      name: 'getSharedSecretBatch, a key each',
      peer: 'exchange',
      single: (i) => ecdh.getSharedSecret(keys[i], peers[i]),
      batch: () => accepted(!ecdh.getSharedSecretBatch(keys, peers).includes(null)),
    },
  ];
}

/** @type {(scheme: import('fast-curves').SignatureScheme<{}, {}>, count: number) => Subject} */
export function verifications(scheme, count) {
  const items = listOf(count, (i) => {
    const { secretKey, publicKey } = scheme.keygen();
    return { signature: scheme.sign(message(i), secretKey), message: message(i), publicKey };
  });
  return {
    name: 'verifyBatch',
    peer: 'verify',
    single: (i) => accepted(scheme.verify(items[i].signature, message(i), items[i].publicKey)),
    batch: () => accepted(!scheme.verifyBatch(items).includes(false)),
  };
}

/** @type {(scheme: import('fast-curves').SignatureScheme<{}, {}>, count: number) => Subject[]} */
export function signings(scheme, count) {
  const signer = scheme.signer(scheme.keygen().secretKey);
  const messages = listOf(count, message);
  return [
    {
      name: 'signBatch',
      peer: 'sign',
      single: (i) => signer.sign(messages[i]),
      batch: () => signer.signBatch(messages),
    },
    {
      name: 'keygenBatch',
      peer: 'seededKeygen',
      single: () => scheme.keygen(),
      batch: () => scheme.keygenBatch(count),
    },
  ];
}

/**
 * A verifiable OPRF's answer to so many tokens.
 * @param {typeof import('fast-curves/fourq').voprf | typeof import('@noble/curves/ed25519.js').ristretto255_oprf.voprf} voprf
 * @param {number} count
 */
export function issuance(voprf, count) {
  const { secretKey, publicKey } = voprf.generateKeyPair();
  const blinded = listOf(count, (i) => voprf.blind(message(i)).blinded);
  return () => voprf.blindEvaluateBatch(secretKey, publicKey, blinded);
}

/**
 * @param {import('fast-curves').Group | import('fast-curves').HashableGroup} group
 * @param {number} count
 * @returns {Subject[]}
 */
export function groupBatches(group, count) {
  const k = group.randomScalar();
  const points = listOf(count, () => group.multiplyBase(group.randomScalar()));
  const packed = Buffer.concat(points);
  const messages = listOf(count, message);
  /** @type {Subject[]} */
  const subjects = [false, true].map((clearCofactor) => ({
    name: clearCofactor ? 'multiplyBatch, clearCofactor' : 'multiplyBatch',
    peer: 'exchange',
    single: (i) => group.multiply(k, points[i], { clearCofactor }),
    batch: () => accepted(group.multiplyBatch(k, packed, { clearCofactor }).invalid.length === 0),
  }));
  if ('hashToGroup' in group) {
    subjects.push({
      name: 'hashToGroupBatch',
      peer: 'exchange',
      single: (i) => group.hashToGroup(messages[i], k),
      batch: () => group.hashToGroupBatch(messages, k),
    });
  }
  return subjects;
}
