// The calls that take no secret, to show which sites only they reach. They are like SECRET_CALLS.
import { concatBytes } from '@noble/hashes/utils.js';
import { methods } from 'fast-curves/methods';
import * as qubic from 'fast-curves/qubic';
import { CURVES } from '../../api/contract/extreme-secrets.js';
import { seededSecrets } from '../../api/contract/secret-calls.js';
import { flipBit, hex, noise, thrownBy } from '../../api/contract/support.js';

const { key } = seededSecrets(0);

function curveCalls([curve, { group, schnorr, ecdsa, keys }]) {
  const scheme = schnorr ?? ecdsa;
  const secretKey = key(scheme.lengths.secretKey, 1, curve);
  const publicKey = () => scheme.getPublicKey(secretKey);
  const item = (length) => {
    const message = noise(length);
    return { signature: scheme.sign(message, secretKey), message, publicKey: publicKey() };
  };
  return Object.entries({
    verifies() {
      const { signature, message } = item(9000);
      return (
        scheme.isValidPublicKey(publicKey()) &&
        scheme.verify(signature, message, publicKey()) &&
        scheme.verifier(publicKey()).verify(signature, message) &&
        !scheme.verify(flipBit(signature, 9), message, publicKey())
      );
    },
    'verifies a batch': () => scheme.verifyBatch([1, 2, 3, 4, 200].map(item)).every(Boolean),
    'verifies across lanes': () =>
      !schnorr || scheme.verifyBatch(Array(61).fill(item(1))).every(Boolean),
    'sums products': () =>
      [2, 20].every((count) => {
        const [scalars, points] = [secretKey, group.generator].map((each) =>
          concatBytes(...Array(count).fill(each)),
        );
        const sum = () => group.multiScalarMultiplyVartime(scalars, points);
        const isValid = group.isValidPoint(sum());
        points.fill(0xff);
        return isValid && thrownBy(sum).code === 'INVALID_POINT';
      }),
    'multiplies twice': () =>
      group.isValidPoint(group.doubleMultiplyVartime(secretKey, secretKey, group.generator)),
    'converts a key': () =>
      !keys || hex(keys.importPublicKey(keys.exportPublicKey(publicKey()))) === hex(publicKey()),
  }).map(([what, call]) => [`${curve} ${what}`, call]);
}

function methodCall({ curve, name, kind, run }) {
  const { group } = CURVES[curve];
  const k = noise(group.lengths.scalar);
  const scalars = kind === 'double-scalar' ? [k, k] : [k];
  return [`${curve} method ${name}`, () => group.isValidPoint(run(...scalars, group.generator))];
}

function qubicVerifiesBatch() {
  const [keys, digest] = [qubic.deriveKeys('a'.repeat(55)), noise(32)];
  const item = { signature: qubic.sign(digest, keys), digest, publicKey: keys.publicKey };
  return qubic.verifyBatch(Array(5).fill(item)).every(Boolean);
}

export const VARTIME_CALLS = [
  ...Object.entries(CURVES).flatMap(curveCalls),
  ['qubic verifies a batch', qubicVerifiesBatch],
  ...methods.filter(({ constantTime }) => !constantTime).map(methodCall),
];
