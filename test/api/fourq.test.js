// FourQ against the interfaces that all curves share.

import fc from 'fast-check';
import * as fourq from 'fast-curves/fourq';
import { describe, expect, test } from 'vitest';
import { G, N } from '../model/fourq.js';
import { encodeElement, neg, P } from '../model/fourq-field.js';
import * as model from '../model/fourq-schemes.js';
import { describeConventions } from './contract/conventions.js';
import { boundaryScalars, describeGroup } from './contract/group.js';
import { describeKeyExchange } from './contract/key-exchange.js';
import { describeChangingMessages, describeSignatureScheme } from './contract/signatures.js';
import { check, expectSame } from './contract/support.js';
import {
  groupDescription,
  keyExchanges,
  mapToCurveCall,
  scalar,
  schnorrDescription,
} from './fourq-descriptions.js';

describe.each(keyExchanges)('%s', (_, scheme, description) => {
  describeKeyExchange(scheme, description);

  test('a secret key is any integer that is not 0 modulo N, with no clamping', () => {
    const peer = description.model.getPublicKey(scalar(N / 5n));
    const values = [...boundaryScalars(groupDescription), 2n ** 64n, 2n ** 246n, 2n ** 255n];
    for (const k of values.filter((value) => value % N !== 0n)) {
      const secretKey = scalar(k);
      const secret = description.model.getSharedSecret(secretKey, peer);
      expectSame(scheme.getPublicKey(secretKey), description.model.getPublicKey(secretKey), `${k}`);
      expectSame(scheme.getSharedSecret(secretKey, peer), secret, `${k}`);
      expectSame(scheme.party(secretKey).getSharedSecret(peer), secret, `${k}`);
    }
  });
});

describe('schnorr', () => {
  describeSignatureScheme(fourq.schnorr, schnorrDescription);
  describeChangingMessages(fourq.schnorr, schnorrDescription);
});

describe('group', () => describeGroup(fourq.group, groupDescription));

describe('mapToCurve', () => {
  describeConventions([mapToCurveCall]);

  test('agrees with the model, lands in the group, and sends r and −r to one point', () => {
    const halves = fc.bigInt({ min: 0n, max: P - 1n });
    check(
      fc.property(fc.tuple(halves, halves), (r) => {
        const point = fourq.mapToCurve(encodeElement(r));
        expectSame(point, model.mapToCurve(encodeElement(r)));
        expectSame(fourq.mapToCurve(encodeElement(neg(r))), point);
        expect(fourq.group.isValidPoint(point)).toBe(true);
      }),
      100,
    );
  });

  test('takes each half modulo p', () => {
    for (const half of [P, P + 1n, P + 2n, 2n * P, 2n ** 128n - 1n]) {
      for (const r of [G.X.with(0, half), G.X.with(1, half), [half, half]]) {
        const reduced = encodeElement(r.map((part) => part % P));
        expectSame(fourq.mapToCurve(encodeElement(r)), model.mapToCurve(reduced), `${r}`);
      }
    }
  });
});
