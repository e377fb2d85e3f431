// Whole protocols: batches of a group, tokens by a verifiable OPRF, FROST, and the safe key exchange.
import { createFROST } from '@noble/curves/abstract/frost.js';
import { ristretto255_FROST, ristretto255_oprf } from '@noble/curves/ed25519.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { setBackend } from 'fast-curves';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { noblePoint } from 'fast-curves/noble';
import { issuance } from './batches-subjects.js';
import { alternate, median, timesFaster } from './measure.js';
import { availableBackends, printTable } from './report.js';

const ROUNDS = 21;
const TOKENS = 1024;
const TERMS = 4096;
/** noble takes milliseconds a token, and its time for each does not fall further. */
const NOBLE_TOKENS = 32;

/** @typedef {typeof fourq | typeof gls254} Curve */
/** @typedef {[run: () => unknown, items: number]} Work */

/** @type {(count: number) => Uint8Array[]} */
const inputsOf = (count) =>
  Array.from({ length: count }, () => crypto.getRandomValues(new Uint8Array(32)));

/** @type {(group: Curve['group'], count: number) => [Uint8Array, Uint8Array]} */
const termsOf = (group, count) => [
  group.randomScalars(count),
  group.multiplyBaseBatch(group.randomScalars(count)),
];

/** @type {(voprf: Parameters<typeof issuance>[0], count: number) => Work} */
const issuer = (voprf, count) => [issuance(voprf, count), count];

/** @type {(curve: Curve) => Work} */
function client({ voprf }) {
  const { secretKey, publicKey } = voprf.generateKeyPair();
  const inputs = inputsOf(TOKENS);
  const blinds = voprf.blindBatch(inputs);
  const blinded = blinds.map((each) => each.blinded);
  const { evaluated, proof } = voprf.blindEvaluateBatch(secretKey, publicKey, blinded);
  const items = blinds.map((each, i) => ({ ...each, input: inputs[i], evaluated: evaluated[i] }));
  return [() => [voprf.blindBatch(inputs), voprf.finalizeBatch(items, publicKey, proof)], TOKENS];
}

/** Two of three commit and sign, and their shares are joined. @type {(frost: typeof ristretto255_FROST) => Work} */
function signing(frost) {
  const { public: shared, secretShares } = frost.trustedDealer({ min: 2, max: 3 });
  const secrets = Object.values(secretShares).slice(0, 2);
  const [message] = inputsOf(1);
  function sign() {
    const rounds = secrets.map((secret) => frost.commit(secret));
    const list = rounds.map(({ commitments }) => commitments);
    const shares = secrets.map((secret, i) => [
      secret.identifier,
      frost.signShare(secret, shared, rounds[i].nonces, list, message),
    ]);
    return frost.aggregate(shared, list, message, Object.fromEntries(shares));
  }
  return [sign, 1];
}

/** @type {(scheme: Curve['ecdh']) => Work} */
function party(scheme) {
  const [own, { publicKey }] = [scheme.party(scheme.keygen().secretKey), scheme.keygen()];
  return [() => own.getSharedSecret(publicKey), 1];
}

/** Ours, and what it is compared with. A title with "×" is times faster, and any other a share. @param {Curve} curve */
function rowsOf(curve) {
  const { group } = curve;
  const [scalars, points] = termsOf(group, TERMS);
  const [k, some, first] = [
    group.randomScalar(),
    points.subarray(0, 32 * TOKENS),
    points.subarray(0, 32),
  ];
  const [p, q] = [group.Point.fromBytes(first), group.Point.BASE.multiply(k)];
  const prepared = group.Point.fromBytes(first).precompute();
  const frost = createFROST({ name: 'benchmark', Point: noblePoint(group), hash: sha512 });
  /** @type {Work} */
  const unit = [() => group.multiplyBatch(k, some), TOKENS];
  /** @type {Record<string, Work[]>} */
  const rows = {
    'multiplyBatch with a scalar each, in units': [
      [() => group.multiplyBatch(scalars.subarray(0, some.length), some), TOKENS],
      unit,
    ],
    'multiScalarMultiplyVartime, in units': [
      [() => group.multiScalarMultiplyVartime(scalars, points), TERMS],
      unit,
    ],
    'voprf issuer, in units': [issuer(curve.voprf, TOKENS), unit],
    'voprf client, in units': [client(curve), unit],
    'voprf issuer, × noble': [
      issuer(curve.voprf, TOKENS),
      issuer(ristretto255_oprf.voprf, NOBLE_TOKENS),
    ],
    'FROST, × noble': [signing(frost), signing(ristretto255_FROST)],
    'Point.add, over multiply': [
      [() => p.add(q), 1],
      [() => group.multiply(k, first), 1],
    ],
    'Point.multiply after precompute, over multiplyBase': [
      [() => prepared.multiply(k), 1],
      [() => group.multiplyBase(k), 1],
    ],
    'kx, over ecdh': [party(curve.kx), party(curve.ecdh)],
  };
  return rows;
}

/** The µs for each item in each round. @type {(works: Work[], rounds: number) => number[][]} */
function measure(works, rounds) {
  const samples = alternate(
    works.map(([run]) => ({ run })),
    rounds,
  );
  return samples.map((micros, i) => micros.map((each) => each / works[i][1]));
}

/** GLS254 needs a carry-less multiplier to be a sensible choice, and wasm has none. */
const columns = () =>
  availableBackends().flatMap(({ name }) =>
    Object.entries(name === 'native' ? { FourQ: fourq, GLS254: gls254 } : { FourQ: fourq }).map(
      ([title, curve]) => ({ title: `${title}, ${name}`, backend: name, curve }),
    ),
  );

export function compareProtocols() {
  const results = columns().map(({ title, backend, curve }) => {
    setBackend(backend);
    const cells = Object.entries(rowsOf(curve)).map(([row, works]) => {
      const [ours, other] = measure(works, ROUNDS);
      const ratio = timesFaster(ours, other);
      return [
        row,
        median(ours).toFixed(1),
        row.includes('×') ? ratio.toFixed(1) : (1 / ratio).toFixed(2),
      ];
    });
    return { title, cells };
  });
  printTable([
    ['For each item', ...results.flatMap(({ title }) => [`${title}, µs`, 'ratio'])],
    ...results[0].cells.map(([row], i) => [
      row,
      ...results.flatMap(({ cells }) => cells[i].slice(1)),
    ]),
  ]);
}

/** The multi-scalar product at every size, and how many times faster than a loop on bytes it is. */
export function timeSums() {
  const subjects = columns();
  const rows = [2, 8, 15, 16, 100, 1e3, 1e4, 1e5, 1e6].map((count) => [
    count.toLocaleString('en'),
    ...subjects.flatMap(({ backend, curve: { group } }) => {
      setBackend(backend);
      const some = termsOf(group, Math.min(count, 1000));
      const [scalars, points] = some.map((bytes) => Buffer.alloc(32 * count, bytes));
      const looped = Math.min(count, 100);
      /** @param {number} i */
      const product = (i) =>
        group.multiply(scalars.subarray(32 * i, 32 * i + 32), points.subarray(32 * i, 32 * i + 32));
      function loop() {
        let sum = product(0);
        for (let i = 1; i < looped; i++) sum = group.add(sum, product(i));
      }
      const sum = () => group.multiScalarMultiplyVartime(scalars, points);
      const [ours, theirs] = measure(
        [
          [sum, count],
          [loop, looped],
        ],
        count > 1e4 ? 1 : 9,
      );
      return [median(ours).toFixed(1), timesFaster(ours, theirs).toFixed(1)];
    }),
  ]);
  printTable([
    ['Terms', ...subjects.flatMap(({ title }) => [`${title}, µs each`, '× loop'])],
    ...rows,
  ]);
}
