// The safe key exchange, the KEM, and the groups behind noble's interface.
import { createFROST } from '@noble/curves/abstract/frost.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { noblePoint } from 'fast-curves/noble';
import { describe, expect, test } from 'vitest';
import { describeConventions } from './contract/conventions.js';
import { expectCurveError, expectSame, expectTypeError, hex, noise } from './contract/support.js';
import { CURVES } from './curves.js';

const having = (name) => Object.entries(CURVES).filter(([, api]) => api[name]);

describe.each(having('kem'))('%s.kem', (_, { kem, kx }) => {
  const { secretKey, publicKey } = kem.keygen(noise(32));
  const once = kx.keygen(noise(32, 2));
  const sharedSecret = kx.getSharedSecret(once.secretKey, publicKey);

  describeConventions([
    {
      name: 'encapsulate',
      run: (publicKey, seed) => kem.encapsulate(publicKey, seed ?? null),
      args: [
        { name: 'publicKey', value: publicKey },
        { name: 'seed', value: noise(32, 2), secret: true, wrongLengths: [0, 31, 1025] },
      ],
      expected: { cipherText: once.publicKey, sharedSecret },
    },
    {
      name: 'decapsulate',
      run: kem.decapsulate,
      args: [
        { name: 'cipherText', value: once.publicKey },
        { name: 'secretKey', value: secretKey, secret: true },
      ],
      expected: sharedSecret,
    },
  ]);

  test('is random without a seed', () => {
    const both = [kem.encapsulate(publicKey), kem.encapsulate(publicKey)];
    expect(hex(both[0].sharedSecret)).not.toBe(hex(both[1].sharedSecret));
    for (const each of both)
      expectSame(kem.decapsulate(each.cipherText, secretKey), each.sharedSecret);
  });

  test('refuses what kx does, by its own names', () => {
    const [zeros, code] = [new Uint8Array(32), 'INVALID_PUBLIC_KEY'];
    expectCurveError(() => kem.encapsulate(zeros), { code, argument: 'publicKey' });
    expectCurveError(() => kem.decapsulate(zeros, secretKey), { code, argument: 'cipherText' });
    expectCurveError(() => kem.decapsulate(publicKey, zeros), { code: 'INVALID_SECRET_KEY' });
  });
});

test('a Point of another curve is a TypeError, though it has the same size', () => {
  const { fourq, ted127 } = CURVES;
  expectTypeError(() => fourq.group.Point.BASE.add(ted127.group.Point.BASE), 'q');
});

describe.each(having('group'))('noblePoint of %s', (_, { group }) => {
  const Point = noblePoint(group);
  const { BASE, ZERO, Fn } = Point;

  test('has the points and the scalars of the group', () => {
    const k = group.reduceScalar(noise(64));
    const p = BASE.multiply(Fn.fromBytes(k));
    expectSame(Fn.toBytes(Fn.fromBytes(k)), k);
    expectSame(p.toBytes(), group.multiplyBase(k));
    expect(Point.fromHex(p.toHex()).equals(p.double().subtract(p))).toBe(true);
    expect(
      [p.add(p.negate()), ZERO.double(), p.multiplyUnsafe(0n), ZERO.add(p)].map((q) => q.is0()),
    ).toEqual([true, true, true, false]);
    for (const scalar of [0n, -1n, Fn.ORDER])
      expectCurveError(() => p.multiply(scalar), { code: 'INVALID_SCALAR' });
    expectTypeError(() => p.multiply(k), 'scalar');
    expectTypeError(() => p.add(noblePoint(group).BASE), 'other');
    expect(() => p.toAffine()).toThrow(TypeError);
  });

  test("signs by noble's FROST", () => {
    const frost = createFROST({ name: 'test', Point, hash: sha512 });
    const { public: shared, secretShares } = frost.trustedDealer({ min: 2, max: 3 });
    const secrets = Object.values(secretShares).slice(1);
    const rounds = secrets.map((secret) => frost.commit(secret));
    const list = rounds.map(({ commitments }) => commitments);
    const shares = secrets.map((secret, i) => [
      secret.identifier,
      frost.signShare(secret, shared, rounds[i].nonces, list, noise(9)),
    ]);
    const signature = frost.aggregate(shared, list, noise(9), Object.fromEntries(shares));
    const verdicts = [9, 10].map((length) =>
      frost.verify(signature, noise(length), shared.commitments[0]),
    );
    expect(verdicts).toEqual([true, false]);
  });
});
