// The batch kernels on limbs at and near their bounds, in every lane, against big integers.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, range } from '../../api/contract/support.js';
import { CURVES, expectWithin, fieldOf, limbsIn, sumOf } from './p127.js';
import { describeProbe } from './probes.js';

const LINEAR = ['encode', 'add', 'sub'];

/** Each kernel's layout, and the largest multiples of a product's factors and of a square's. */
function kernelsOf({ offset, lanes16, lanes32, lanes52 }) {
  const withRange = (i, range) => ({ ...lanes32, ranges: lanes32.ranges.with(i, range) });
  const neon = withRange(1, [-(2 ** 10), 2 ** 25 + 2 ** 10]);
  return {
    simd128: { ...lanes16, products: [[2, 2]], square: 2 },
    'x64-avx2': {
      // The real field's products leave an excess on limb 4 too.
      ...withRange(4, [0, 2 ** 25 + 2 ** 11]),
      products: [
        [7, 2],
        [2, 7],
        [5, 3],
        [3, 5],
      ],
      square: 2,
    },
    ...(offset === 1 && { 'arm64-neon': { ...neon, products: [[7, 7]], square: 7 } }),
    'x64-avx512': { ...lanes52, products: [[15, 7]], square: 7 },
    'x64-avx512-model': { ...lanes52, products: [[15, 7]], square: 7 },
  };
}

function declare({ offset, P, operations }, { ranges, starts, products, square }, run) {
  /** A sum of m reduced elements, with each choice of signs. */
  const part = (m) =>
    fc.oneof(
      ...[0, m >> 1, m].map((plus) =>
        limbsIn(
          ranges.map(([min, max]) => [
            plus * min - (m - plus) * max,
            plus * max - (m - plus) * min,
          ]),
        ),
      ),
    );
  const element = (m) => fc.tuple(part(m), part(m));
  const raw = (a, m, lane = 0) => BigInt64Array.from([m, lane, ...a.flat()], BigInt);
  const value = (a) => a.map((limbs) => sumOf(limbs, starts));

  test.each(operations.map((row, index) => [...row, index]))('%s', (name, model, index) => {
    for (const [m, n] of name.startsWith('square') ? [[square, 1]] : products) {
      const property = fc.property(element(m), element(n), fc.nat(7), (a, b, lane) => {
        const { limbs, encoded } = run(index, raw(a, m, lane), raw(b, n));
        expect(encoded).toEqual(model(value(a), value(b)));
        if (!LINEAR.includes(name)) expectWithin([...limbs.subarray(2)], [...ranges, ...ranges]);
      });
      check(property, 800 / products.length);
    }
  });

  test('multiples of p encode as zero, and their neighbours do not', () => {
    const top = 2 ** (127 - starts.at(-1));
    for (const k of range(-1, 1)) {
      const near = (distance) =>
        starts
          .map(() => 0)
          .with(0, distance - k * offset)
          .with(-1, k * top);
      expect(run(0, raw([near(0), near(-1)], 2)).encoded).toEqual([0n, P - 1n]);
      expect(run(0, raw([near(1), near(2)], 2)).encoded).toEqual([1n, 2n]);
    }
  });
}

describe.each(Object.entries(CURVES))('2^127 - %s', (offset, curve) => {
  const field = fieldOf(Number(offset));
  for (const [kernel, about] of Object.entries(kernelsOf(field))) {
    describeProbe('p127-batch', `${curve}_lanes`, kernel, (run) => declare(field, about, run));
  }
});
