// B-233 and B-409, each with its model, and as the tests in test/api/contract want them described.

import * as b233 from 'fast-curves/b233';
import * as b409 from 'fast-curves/b409';
import { mod } from '../model/integers.js';
import { MODELS } from '../model/nist-schemes.js';
import { bytesOfLength, flipBit, noise, range } from './contract/support.js';

export const FORMS = ['compressed', 'uncompressed', 'hybrid'];

const bad = (cause) => (why, bytes) => ({ why, bytes, cause });
const notCanonical = bad(/canonical/);
const offCurve = bad(/on the curve/);
const outside = bad(/prime-order group/);

/** Reduced scalars other than 0 that strain a ladder or a recoding. */
function edgeScalarsOf({ m, order }) {
  const top = 2n ** BigInt(m);
  const repeatedDigits = range(4, 6).flatMap((width) =>
    [1, 2 ** (width - 1) - 1, 2 ** (width - 1), 2 ** (width - 1) + 1].map((digit) =>
      BigInt.asUintN(m - 1, BigInt(`0b${digit.toString(2).padStart(width, '0').repeat(m)}`)),
    ),
  );
  // Fixed windows can meet equal operands at 2^m − n, and a ladder ends at infinity for n − 1.
  const magnitudes = [1n, 2n, 3n, top - order, top / 2n - 1n, top / 2n, order / 2n];
  const values = [...magnitudes.flatMap((k) => [k, -k]), ...repeatedDigits];
  return [...new Set(values.map((k) => mod(k, order)))];
}

function badEncodingsOf({ add, encode, field, G, length, lift, m }) {
  const [x, y] = G;
  const N = lift(0n, 0);
  const compressed = encode(G);
  const zeros = new Uint8Array(length + 1);
  const withX = (value) => encode([value, 0n]);
  const spareBits = range(m % 8, 7);
  const withoutPoint = [0n, 1n].map((trace) =>
    range(1, 99)
      .map(BigInt)
      .find((value) => field.trace(value) === trace && !lift(value, 0)),
  );

  const badPoints = [
    ...[0, 1, 4, 5, 6, 7, 0x12, 0x83].map((prefix) =>
      notCanonical(`G with the prefix ${prefix}`, compressed.with(0, prefix)),
    ),
    ...spareBits.map((bit) =>
      notCanonical(`G with spare bit ${bit}`, flipBit(compressed, 8 + bit)),
    ),
    notCanonical('G with the modulus added to x', encode([x ^ field.modulus, y])),
    notCanonical('x = 0 written as the modulus', withX(field.modulus)),
    notCanonical('zeros but for the last bit', zeros.with(-1, 1)),
    notCanonical('zeros but for a spare bit', zeros.with(1, 0x80)),
    notCanonical('all bits set', new Uint8Array(length + 1).fill(0xff)),
    ...withoutPoint.map((value) => offCurve(`x = ${value}, on the twist`, withX(value))),
  ];

  const outsiders = Object.entries({
    'the point of order 2': N,
    'G plus the point of order 2': add(G, N),
    'x = 2, of order 2n': lift(2n, 0),
    'x = 2 with the other y': lift(2n, 1),
  });
  const outsideIn = (form) =>
    outsiders.map(([why, P]) => outside(`${why}, ${form}`, encode(P, form)));

  const longKeys = FORMS.slice(1).flatMap((form) => [
    ...outsideIn(form),
    notCanonical(`the modulus added to x, ${form}`, encode([x ^ field.modulus, y], form)),
    notCanonical(`the modulus added to y, ${form}`, encode([x, y ^ field.modulus], form)),
    notCanonical(`the top bit of y, ${form}`, flipBit(encode(G, form), 8 * (length + 1) + 7)),
    offCurve(`another y, ${form}`, encode([x, y ^ 1n], form)),
    offCurve(`(0, 0), ${form}`, encode([0n, 0n], form)),
  ]);

  const oddZero = zeros.with(0, 3);
  return {
    badPoints: [...badPoints, notCanonical('x = 0 with the prefix 3', oddZero)],
    outsidePoints: outsideIn('compressed'),
    badPublicKeys: [
      ...badPoints,
      ...outsideIn('compressed'),
      ...longKeys,
      ...[0, 2, 3, 5, 8, 0x84].map((prefix) =>
        notCanonical(
          `a long G with the prefix ${prefix}`,
          encode(G, 'uncompressed').with(0, prefix),
        ),
      ),
      notCanonical('a hybrid G with the wrong parity', flipBit(encode(G, 'hybrid'), 0)),
      bad(/canonical|prime-order group/)('x = 0 with the prefix 3', oddZero),
      bad(/canonical|neutral/)('zeros', zeros),
      bad(/canonical|neutral/)('long zeros', new Uint8Array(2 * length + 1)),
    ],
  };
}

function describeCurve(id, { ecdh, ecdsa, group, keys: keyFiles }, stride) {
  const model = MODELS[id];
  const { length, m, order, read, write } = model.curve;
  const { badPoints, outsidePoints, badPublicKeys } = badEncodingsOf(model.curve);
  const toKey = (bytes) => write(1n + (read(bytes) % (order - 1n)));
  const keyLengths = { secretKey: length, publicKey: length + 1 };

  const keys = {
    stride,
    secretKeys: bytesOfLength(length).map(toKey),
    badSecretKeys: Object.entries({
      zero: 0n,
      n: order,
      'n + 1': order + 1n,
      'n + 2^64': order + 2n ** 64n,
      '2^m − 1': 2n ** BigInt(m) - 1n,
      '2^m + 1': 2n ** BigInt(m) + 1n,
      'the top bit and 1': 2n ** BigInt(8 * length - 1) + 1n,
      'all bits set': 2n ** BigInt(8 * length) - 1n,
    }).map(([why, value]) => ({ why, bytes: write(value) })),
    badPublicKeys,
    wrongLengths: {
      secretKey: [0, 1, length - 9, length + 9, 2 * length],
      publicKey: [0, 1, length, length + 2, 2 * length - 1, 2 * length + 2],
    },
  };

  return {
    id,
    ecdh,
    ecdsa,
    group,
    keys: keyFiles,
    model,
    edgeScalars: edgeScalarsOf(model.curve),
    /** An unremarkable secret key. */
    exampleKey: (seed) => toKey(noise(length, seed)),
    ecdhDescription: {
      ...keys,
      lengths: { ...keyLengths, sharedSecret: length },
      model: model.ecdh,
      options: ['cofactor'],
    },
    ecdsaDescription: {
      ...keys,
      lengths: { ...keyLengths, signature: 2 * length },
      model: model.ecdsa,
      options: ['hash', 'prehash', 'format'],
      spoil(signature) {
        const [r, s] = model.ecdsa.decodeSignature(signature);
        return Object.entries({
          'r + n': [r + order, s],
          's + n': [r, s + order],
          '2n − s': [r, 2n * order - s],
          'r + 2^m': [r + 2n ** BigInt(m), s],
          's + 2^m': [r, s + 2n ** BigInt(m)],
          '−r': [order - r, s],
          'r and s swapped': [s, r],
        }).map(([why, pair]) => ({ why, bytes: model.ecdsa.encodeSignature(...pair) }));
      },
    },
    groupDescription: {
      stride,
      lengths: { scalar: length, point: length + 1 },
      byteOrder: 'big',
      order,
      cofactor: 2n,
      model: model.group,
      badPoints,
      outsidePoints,
    },
  };
}

export const NIST_CURVES = [describeCurve('b233', b233, 11), describeCurve('b409', b409, 31)];
