// FourQ's schemes as the tests in test/api/contract want them described.

import { concatBytes } from '@noble/hashes/utils.js';
import { ecdh, ecdhCircl, ecdhUncompressed, kx, mapToCurve } from 'fast-curves/fourq';
import * as curve from '../model/fourq.js';
import { encodeElement, P } from '../model/fourq-field.js';
import * as model from '../model/fourq-schemes.js';
import { smallOrderPoints } from '../model/fourq-small-order.js';
import { readInteger, writeInteger } from '../model/integers.js';
import { ANY_KEY_BUT_ZERO, bytesOfLength, flipBit, range } from './contract/support.js';

const { G, N, encode, encodeUncompressed } = curve;

export const scalar = (value) => writeInteger(value, 32);

/** The first element `shape(k)`, for k = 2, 3, …, that `fits`. */
const firstElement = (shape, fits) => range(2, 99).map(BigInt).map(shape).find(fits);
const real = (k) => [k, 0n];
const imaginary = (k) => [0n, k];

const bad = (cause) => (why, bytes) => ({ why, bytes, cause });
const notCanonical = bad(/canonical/);
const offCurve = bad(/on the curve/);

/** One small-order point of each order. */
const smallOrderSamples = [...new Map(smallOrderPoints.map((T) => [T.order, T])).values()];

const smallOrderKeys = (encodeKey) =>
  smallOrderSamples.map(({ point, order }) =>
    bad(/small order/)(`order ${order}`, encodeKey(point)),
  );

/** Every way to write a zero half of these elements as p, with `why` saying which. */
function zerosWrittenAsP(why, ...elements) {
  const halves = elements.flat();
  return halves.flatMap((half, i) => {
    if (half !== 0n) return [];
    const bytes = concatBytes(...halves.with(i, P).map((value) => writeInteger(value, 16)));
    return [{ why: `${why}, with half ${i} written as p`, bytes }];
  });
}

const withSignBit = ({ why, bytes }) => ({
  why: `${why}, with the sign bit`,
  bytes: flipBit(bytes, 255),
});

// FourQlib and CIRCL read most of these as good points.
const largeOrderAliases = [real, imaginary].flatMap((shape) =>
  zerosWrittenAsP('a good y', firstElement(shape, curve.pointWithY)),
);

const smallOrderAliases = [
  ...[
    ...zerosWrittenAsP('y = 1', [1n, 0n]),
    ...zerosWrittenAsP('y = −1', [P - 1n, 0n]),
    ...zerosWrittenAsP('y = 0', [0n, 0n]),
    { why: 'y = 0, with both halves written as p', bytes: encodeElement([P, P]) },
  ].flatMap((alias) => [alias, withSignBit(alias)]),
  withSignBit({ why: 'x = 0 and y = 1', bytes: encodeElement([1n, 0n]) }),
  withSignBit({ why: 'x = 0 and y = −1', bytes: encodeElement([P - 1n, 0n]) }),
];

const yWithoutX = encodeElement(firstElement(real, (y) => !curve.pointWithY(y)));

const undecodable = [
  ...[...largeOrderAliases, ...largeOrderAliases.map(withSignBit), ...smallOrderAliases].map(
    ({ why, bytes }) => notCanonical(why, bytes),
  ),
  notCanonical('G with bit 127', flipBit(encode(G), 127)),
  notCanonical('G with p added to the real half', encodeElement([G.Y[0] + P, G.Y[1]])),
  notCanonical('all bits set', new Uint8Array(32).fill(0xff)),
  offCurve('a y with no x', yWithoutX),
  offCurve('a y with no x, with the sign bit', flipBit(yWithoutX, 255)),
];

const pointsWithZeroHalf = [curve.pointWithX, curve.pointWithY].flatMap((pointWith) =>
  [real, imaginary].map((shape) => pointWith(firstElement(shape, pointWith))),
);

const undecodableUncompressed = [
  ...[...pointsWithZeroHalf, curve.NEUTRAL]
    .flatMap(({ X, Y }, i) => zerosWrittenAsP(`point ${i}`, X, Y))
    .map(({ why, bytes }) => notCanonical(why, bytes)),
  ...[127, 255, 383, 511].map((bit) =>
    notCanonical(`G with bit ${bit}`, flipBit(encodeUncompressed(G), bit)),
  ),
  notCanonical('all bits set', new Uint8Array(64).fill(0xff)),
  ...[0, 128, 256, 384].map((bit) =>
    offCurve(`G with bit ${bit} flipped`, flipBit(encodeUncompressed(G), bit)),
  ),
  offCurve('G with x and y swapped', concatBytes(encodeElement(G.Y), encodeElement(G.X))),
  offCurve('zeros', new Uint8Array(64)),
];

const badCompressedKeys = [...undecodable, ...smallOrderKeys(encode)];

export const ecdhDescription = {
  lengths: { secretKey: 32, publicKey: 32, sharedSecret: 32 },
  model: model.ecdh,
  options: [],
  secretKeys: bytesOfLength(32).filter((key) => readInteger(key) % N !== 0n),
  badSecretKeys: [0n, 1n, 2n, 392n, 2n ** 256n / N].map((factor) => ({
    why: `${factor}·N`,
    bytes: scalar(factor * N),
  })),
  badPublicKeys: badCompressedKeys,
};

const uncompressedDescription = {
  ...ecdhDescription,
  lengths: { secretKey: 32, publicKey: 64, sharedSecret: 32 },
  model: model.ecdhUncompressed,
  badPublicKeys: [...undecodableUncompressed, ...smallOrderKeys(encodeUncompressed)],
};

/** Rows of name, scheme and description. */
export const keyExchanges = [
  ['ecdh', ecdh, ecdhDescription],
  ['ecdhCircl', ecdhCircl, { ...ecdhDescription, model: model.ecdhCircl }],
  ['kx', kx, { ...ecdhDescription, model: model.kx }],
  ['ecdhUncompressed', ecdhUncompressed, uncompressedDescription],
];

export const schnorrDescription = {
  lengths: { secretKey: 32, publicKey: 32, signature: 64 },
  model: model.schnorr,
  options: [],
  ...ANY_KEY_BUT_ZERO,
  badPublicKeys: badCompressedKeys,
  spoil(signature) {
    const [R, S] = [signature.subarray(0, 32), readInteger(signature.subarray(32))];
    return [
      ...[1n, 2n, 1024n].map((n) => ({
        why: `S + ${n}·N`,
        bytes: concatBytes(R, scalar(S + n * N)),
      })),
      { why: '−R and −S', bytes: concatBytes(flipBit(R, 255), scalar(N - S)) },
    ];
  },
};

const outside = bad(/prime-order group/);

export const groupDescription = {
  lengths: { scalar: 32, point: 32 },
  byteOrder: 'little',
  order: N,
  cofactor: curve.COFACTOR,
  model: model.group,
  badPoints: undecodable,
  outsidePoints: smallOrderSamples
    .filter(({ order }) => order > 1)
    .flatMap(({ point, order }) => [
      outside(`order ${order}`, encode(point)),
      outside(`order ${order}·N`, encode(curve.addPoints(G, point))),
    ]),
};

export const mapToCurveCall = {
  name: 'mapToCurve',
  run: mapToCurve,
  args: [{ name: 'element', value: encodeElement(curve.D) }],
  expected: model.mapToCurve(encodeElement(curve.D)),
};
