// What protocols need of a group beyond its single calls: many scalars, Points, and sums of products.
import { concatBytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { invert, mod } from '../../model/integers.js';
import { describeConventions, expectFresh } from './conventions.js';
import {
  expectCurveError,
  expectSame,
  expectTypeError,
  hex,
  noise,
  range,
  thin,
} from './support.js';

/** The last two arguments are group.js's codec and boundary scalars for this curve. */
export function declareProtocolTests(group, curve, { read, write }, boundaries) {
  const { model, order, lengths } = curve;
  const { Point } = group;
  const pack = (values) => concatBytes(...values.map(write));
  const valuesOf = (count, seed) =>
    range(1, count).map((i) => read(noise(lengths.scalar, 1000 * seed + i)));
  const timesG = (value) => model.multiplyBase(mod(value, order));
  const [k, l] = valuesOf(2, 1);

  describeConventions([
    {
      name: 'negateScalar',
      run: group.negateScalar,
      args: [{ name: 'a', value: write(k), secret: true }],
      expected: write(mod(-k, order)),
    },
    {
      name: 'isValidScalar',
      run: group.isValidScalar,
      args: [{ name: 'bytes', value: write(k % order), onWrongLength: false }],
      expected: true,
    },
    {
      name: 'Point.fromBytes and multiply',
      run: (bytes, k) => Point.fromBytes(bytes).multiply(k).toBytes(),
      args: [
        { name: 'bytes', value: timesG(l) },
        { name: 'k', value: write(k), secret: true },
      ],
      expected: timesG(k * l),
    },
    {
      name: 'multiScalarMultiplyVartime',
      run: group.multiScalarMultiplyVartime,
      args: [
        { name: 'packedScalars', value: pack([k, 1n]) },
        { name: 'packedPoints', value: concatBytes(timesG(l), timesG(k)), wrongLengths: [1] },
      ],
      expected: timesG(k * l + k),
    },
  ]);

  describe('many scalars', () => {
    test('isValidScalar is true just below the order', () => {
      const values = [
        ...boundaries,
        ...range(0, lengths.scalar - 1).map((i) => order ^ (1n << BigInt(8 * i))),
      ];
      expect(values.map((value) => group.isValidScalar(write(value)))).toEqual(
        values.map((value) => value < order),
      );
    });

    test('randomScalars are valid and differ', () => {
      const drawn = hex(group.randomScalars(300)).match(
        new RegExp(`.{${2 * lengths.scalar}}`, 'g'),
      );
      expect(new Set(drawn).size).toBe(300);
      expectSame(
        group.invertScalars(group.invertScalars(group.randomScalars(0))),
        new Uint8Array(0),
      );
      expect(group.isValidScalar(group.randomScalars(1))).toBe(true);
      for (const count of [-1, 1.5, 2 ** 24 + 1]) {
        expectCurveError(() => group.randomScalars(count), {
          code: 'INVALID_LENGTH',
          argument: 'count',
        });
      }
    });

    test.each([1, 2, 3, 17, 300])('invertScalars of %i', (count) => {
      const values = valuesOf(count, 2);
      expectSame(
        group.invertScalars(pack(values)),
        pack(values.map((value) => invert(value % order, order))),
      );
      for (const zero of [0n, order]) {
        const refusal = { code: 'INVALID_SCALAR', cause: `packedScalars[${count - 1}] is 0` };
        expectCurveError(() => group.invertScalars(pack(values.with(-1, zero))), refusal);
      }
    });

    test('multiplyBaseBatch and multiplyBatch take a scalar for each point', async () => {
      const [ks, ls] = [[0n, order, ...valuesOf(15, 3)], valuesOf(17, 4)];
      const points = group.multiplyBaseBatch(pack(ls));
      expectSame(points, concatBytes(...ls.map((value) => group.multiplyBase(write(value)))));
      expectSame(await group.multiplyBaseBatchAsync(pack(ls)), points);
      const products = group.multiplyBaseBatch(pack(ks.map((value, i) => (value * ls[i]) % order)));
      for (const bytes of [points, products])
        bytes.fill(0xff, 5 * lengths.point, 6 * lengths.point);
      expectSame(group.multiplyBatch(pack(ks), points), { points: products, invalid: [5] });
      expectSame(await group.multiplyBatchAsync(pack(ks), points), {
        points: products,
        invalid: [5],
      });
      const refusal = { code: 'INVALID_LENGTH', argument: 'k' };
      expectCurveError(() => group.multiplyBatch(pack(ks.slice(1)), points), refusal);
    });
  });

  describe('Point', () => {
    const pointOf = (value) => Point.fromBytes(timesG(value));

    test('adds equal, opposite and neutral points like any others', () => {
      const values = [k, -k, l, 0n];
      for (const a of values) {
        // Its coordinates differ from those of a decoded point.
        const p = pointOf(a).add(Point.BASE).subtract(Point.BASE);
        expectSame([p.double().toBytes(), p.negate().toBytes()], [timesG(2n * a), timesG(-a)]);
        expect(p.is0()).toBe(a === 0n);
        for (const b of values) {
          const q = pointOf(b);
          expectSame([p.add(q).toBytes(), p.subtract(q).toBytes()], [timesG(a + b), timesG(a - b)]);
          expect(p.equals(q)).toBe(a === b);
        }
      }
    });

    test('multiplies alike with and without precompute', () => {
      for (const a of [l, 0n]) {
        const prepared = pointOf(a).double();
        expect(prepared.precompute()).toBe(prepared);
        for (const value of [k, ...thin(curve, boundaries)]) {
          const expected = group.multiply(write(value), timesG(2n * a));
          expectSame(pointOf(a).double().multiply(write(value)).toBytes(), expected, `${value}`);
          expectSame(prepared.multiply(write(value)).toBytes(), expected, `${value}`);
        }
      }
      expectSame(Point.BASE.multiply(write(k)).toBytes(), timesG(k));
      expectSame(Point.ZERO.toBytes(), timesG(0n));
    });

    test('keeps nothing of the caller, and gives nothing of its own', () => {
      const bytes = timesG(k).slice();
      const p = Point.fromBytes(bytes);
      bytes.fill(0);
      p.toBytes().fill(0);
      expectSame(p.toBytes(), timesG(k));
      expectFresh([p.toBytes(), p.toBytes()]);
      expect(JSON.stringify(p)).toBe('{}');
    });

    test('comes only from checked bytes', () => {
      for (const { why, bytes, cause } of thin(curve, [
        ...curve.badPoints,
        ...curve.outsidePoints,
      ])) {
        expectCurveError(
          () => Point.fromBytes(bytes),
          { code: 'INVALID_POINT', argument: 'bytes', cause },
          why,
        );
      }
      expect(() => new Point(timesG(k))).toThrow(TypeError);
      for (const other of [timesG(k), undefined, null, {}, Object.create(Point.prototype)]) {
        for (const name of ['add', 'subtract', 'equals'])
          expectTypeError(() => Point.BASE[name](other), 'q');
      }
    });
  });

  describe('multiScalarMultiplyVartime', () => {
    /** The points are the logarithms' multiples of G. They repeat, so that long sums are cheap to check. */
    function expectSum(scalars, logarithms) {
      const bases = logarithms.map((value) => group.multiplyBase(write(mod(value, order))));
      const points = concatBytes(...scalars.map((_, i) => bases[i % bases.length]));
      const sum = scalars.reduce(
        (total, value, i) => total + value * logarithms[i % bases.length],
        0n,
      );
      expectSame(group.multiScalarMultiplyVartime(pack(scalars), points), timesG(sum));
      return { points, expected: timesG(sum) };
    }

    test.each([0, 1, 2, 15, 16, 17, 63, 64, 65, 128, 129])('of %i terms', async (count) => {
      const scalars = valuesOf(count, 5);
      const { points, expected } = expectSum(scalars, valuesOf(7, 6));
      const job = group.multiScalarMultiplyVartimeAsync(pack(scalars), points);
      points.fill(0xff);
      expectSame(await job, expected);
    });

    test.each(thin(curve, [600, 300, 1100, 2100, 4200]))(
      'of %i terms, in wider windows',
      async (count) => {
        expectSum([...boundaries, ...valuesOf(count, 7)], valuesOf(7, 6));
      },
    );

    test('of equal, opposite and neutral points in one bucket', async () => {
      for (const logarithms of [[l], [l, -l], [0n], [l, 0n, l, -l]])
        expectSum(Array(20).fill(k), logarithms);
      expectSum(Array(20).fill(0n), [l]);
      expectSum(Array(20).fill(order - 1n), [l]);
    });

    test.each([
      [2, 1],
      [20, 0],
      [140, 139],
    ])('of %i terms names the bad point %i', async (count, index) => {
      for (const { bytes, cause } of [curve.badPoints[0], ...curve.outsidePoints.slice(0, 2)]) {
        const points = concatBytes(
          ...Array(count).fill(group.generator).with(index, bytes).with(-1, bytes),
        );
        const args = [new Uint8Array(count * lengths.scalar), points];
        const { message } = expectCurveError(() => group.multiScalarMultiplyVartime(...args), {
          code: 'INVALID_POINT',
          cause,
        });
        expect(message).toContain(`packedPoints[${index}]`);
        await expect(group.multiScalarMultiplyVartimeAsync(...args)).rejects.toThrow(message);
      }
    });
  });
}
