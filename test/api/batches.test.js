// Every curve's batches against its single calls.

import * as e331 from 'fast-curves/e331';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import * as qubic from 'fast-curves/qubic';
import * as ted127 from 'fast-curves/ted127';
import { describe } from 'vitest';
import { addPoints, encode, encodeUncompressed, G } from '../model/fourq.js';
import { craftSignature, forgeSignature } from '../model/fourq-crafted-signatures.js';
import * as fourqModel from '../model/fourq-schemes.js';
import { smallOrderPoints } from '../model/fourq-small-order.js';
import * as qubicModel from '../model/qubic.js';
import {
  describeExchangeBatches as exchanges,
  describeGroupBatches as groups,
  describeVerifyBatches as verifications,
} from './contract/batches.js';
import { describeKeyBatches, describeSignBatches } from './contract/signing-batches.js';
import { isBuilt, noise } from './contract/support.js';
import * as aboutE331 from './e331-descriptions.js';
import * as aboutFourq from './fourq-descriptions.js';
import * as aboutGls254 from './gls254-descriptions.js';
import { NIST_CURVES } from './nist-descriptions.js';
import { qubicScheme, signatureDescription } from './qubic-descriptions.js';
import * as aboutTed127 from './ted127-descriptions.js';

/** Some of FourQ's points T of small order, with every order among them. */
const smallOrder = [1, 2, 4, 7, 8, 14, 28, 56].flatMap((order) =>
  smallOrderPoints.filter((T) => T.order === order).slice(0, 2),
);

const mixedOrder = (write) => () =>
  smallOrder.flatMap(({ point }) => [write(point), write(addPoints(G, point))]);

/** Under keys of mixed order, where FourQlib's verdict is not the true equation's, and forgeries. */
const crafted = (model) => () =>
  smallOrder.flatMap((T) => [
    forgeSignature(model, T),
    ...(T.order > 2 ? [true, false] : []).map((verdict) =>
      craftSignature(model, 12345n, T, { fourqlib: verdict, trueEquation: !verdict }),
    ),
  ]);

const qubicSignatures = {
  ...qubicScheme,
  getPublicKey: (subseed) => fourq.group.multiplyBase(qubic.k12(subseed, 32)),
  verifyAsync: qubic.verifyAsync,
  verifyBatch: qubic.verifyBatch,
  verifyBatchAsync: qubic.verifyBatchAsync,
};

const GLS254_OPTIONS = [{ options: { hashName: 'sha256' } }];
const SEEDS = [32, 9000].map((length) => ({ options: { seed: noise(length) } }));

const ECDSA_OPTIONS = [
  { options: { hash: 'sha1', format: 'der' } },
  { options: { hash: 'sha512', prehash: false }, messageLength: 64 },
];

/** Rows of name, tests, subject, description and what is special to it. */
const TABLE = [
  ...aboutFourq.keyExchanges.map(([name, ecdh, description]) => [
    `fourq.${name}`,
    exchanges,
    ecdh,
    description,
    { oddKeys: mixedOrder(ecdh === fourq.ecdhUncompressed ? encodeUncompressed : encode) },
  ]),
  [
    'fourq.schnorr',
    verifications,
    fourq.schnorr,
    aboutFourq.schnorrDescription,
    { oddItems: crafted(fourqModel.schnorr) },
  ],
  [
    'fourq for Qubic',
    verifications,
    qubicSignatures,
    signatureDescription,
    { oddItems: crafted(qubicModel.schnorr) },
  ],
  [
    'fourq.group',
    groups,
    fourq.group,
    aboutFourq.groupDescription,
    { oddPoints: mixedOrder(encode) },
  ],
  ['gls254.ecdh', exchanges, gls254.ecdh, aboutGls254.ecdhDescription],
  [
    'gls254.schnorr',
    verifications,
    gls254.schnorr,
    aboutGls254.schnorrDescription,
    { options: GLS254_OPTIONS, signingOptions: [...GLS254_OPTIONS, ...SEEDS] },
  ],
  ['gls254.group', groups, gls254.group, aboutGls254.groupDescription],
  ['ted127.ecdh', exchanges, ted127.ecdh, aboutTed127.ecdhDescription],
  ['ted127.schnorr', verifications, ted127.schnorr, aboutTed127.schnorrDescription],
  ['ted127.group', groups, ted127.group, aboutTed127.groupDescription],
  ['e331.ecdh', exchanges, e331.ecdh, aboutE331.description],
  ['e331.ecdhXY', exchanges, e331.ecdhXY, aboutE331.description],
  ...NIST_CURVES.flatMap(({ id, ecdh, ecdsa, group, ...about }) => [
    [`${id}.ecdh`, exchanges, ecdh, about.ecdhDescription, { options: [{ cofactor: true }] }],
    [`${id}.ecdsa`, verifications, ecdsa, about.ecdsaDescription, { options: ECDSA_OPTIONS }],
    [`${id}.group`, groups, group, about.groupDescription],
  ]),
];

describe.each(TABLE.filter(([name]) => isBuilt(name)))(
  '%s',
  (_, declare, subject, description, more = {}) => {
    declare(subject, description, more);
    if (subject.keygenBatch)
      describe('keygenBatch', () => describeKeyBatches(subject, description));
    if (subject.signBatch) {
      const options = more.signingOptions ?? more.options;
      describe('signBatch', () => describeSignBatches(subject, description, { options }));
    }
  },
);
