// The 127-bit fields in big integers, their kernels' layouts, and limbs at and near their bounds.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../api/contract/support.js';

/** `range(i)` is what a reduced limb may be. */
function layout(count, array, range) {
  const start = (i) => Math.ceil((127 * i) / count);
  const ranges = Array.from({ length: count }, (_, i) => range(i, 2 ** (start(i + 1) - start(i))));
  return { array, ranges, starts: ranges.map((_, i) => start(i)) };
}

/** The field of 2^127 - offset, and the layouts, whose excess the two primes put on different limbs. */
export function fieldOf(offset) {
  const P = 2n ** 127n - BigInt(offset);
  const mod = (n) => ((n % P) + P) % P;
  const add = (a, b) => [mod(a[0] + b[0]), mod(a[1] + b[1])];
  const sub = (a, b) => [mod(a[0] - b[0]), mod(a[1] - b[1])];
  const mul = (a, b) => [mod(a[0] * b[0] - a[1] * b[1]), mod(a[0] * b[1] + a[1] * b[0])];
  const operations = Object.entries({
    encode: (a) => a.map(mod),
    add,
    sub,
    mul,
    square: (a) => mul(a, a),
    scale: (a, b) => mul(a, [b[0], 0n]),
    squareParts: (a) => [mod(a[0] ** 2n), mod(a[1] ** 4n)],
  });
  const lanes16 = layout(10, Int16Array, (i, size) => {
    const slack = i < (offset === 1 ? 2 : 3) ? 65 : 0;
    return [-size / 2 - slack, size / 2 - 1 + slack];
  });
  const lanes32 = layout(5, Int32Array, (i, size) => {
    const slack = i === (offset === 1 ? 1 : 4) ? 2 ** 11 : 0;
    return [0, size - 1 + slack];
  });
  const lanes52 = {
    array: BigInt64Array,
    starts: [0, 43, 86],
    ranges: [43, 43, 41].map((bits) => [0, 2 ** bits + 2 ** 30 - 1]),
  };
  return { offset, P, mod, add, sub, mul, operations, lanes16, lanes32, lanes52 };
}

/** Mostly an end of the range. */
const limbIn = ([min, max]) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(min, max) },
    { weight: 2, arbitrary: fc.constantFrom(0, 1, max - 1, Math.max(min, -1)) },
    { weight: 1, arbitrary: fc.integer({ min, max }) },
  );

/** One number's limbs. With all of them at the same end, a column is as large as it can be. */
export const limbsIn = (ranges) =>
  fc.oneof(
    fc.tuple(...ranges.map(limbIn)),
    fc.constantFrom(0, 1).map((end) => ranges.map((r) => r[end])),
  );

export const sumOf = (limbs, starts) =>
  limbs.reduce((sum, limb, i) => sum + (BigInt(limb) << BigInt(starts[i])), 0n);

export function expectWithin(limbs, ranges) {
  expect(limbs.filter((limb, i) => limb < ranges[i][0] || limb > ranges[i][1])).toEqual([]);
}

/** An element as two integers below 2^127, whose words are mostly near an end of their range. */
export function twoWordElement(offset) {
  const edges = (bits) => [
    0n,
    1n,
    2n,
    2n ** 32n,
    2n ** (bits - 1n) - 1n,
    2n ** (bits - 1n),
    2n ** bits - 2n,
    ...[-1n, 0n, 1n].map((near) => 2n ** bits - 2n + near - BigInt(offset - 1)),
    BigInt(offset),
    2n ** bits - 1n,
  ];
  const word = (bits) =>
    fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...edges(bits)) },
      fc.bigInt(0n, 2n ** bits - 1n),
    );
  const value = fc.tuple(word(64n), word(63n)).map(([low, high]) => low | (high << 64n));
  return fc.tuple(value, value);
}

export const words = (a) => BigUint64Array.from(a.flatMap((part) => [part, part >> 64n]));

export function testTwoWords({ offset, P, operations }, run) {
  const element = twoWordElement(offset);

  test.each(operations)('%s on two words', (name, model) => {
    const property = fc.property(element, element, (a, b) => {
      const { limbs, encoded } = run(name, words(a), words(b));
      expect(encoded).toEqual(model(a, b));
      expect((limbs[1] | limbs[3]) >> 63n).toBe(0n);
    });
    check(property, 2000);
  });

  // Random pairs seldom have both words of both operands at an end.
  test('sums and differences that are folded twice', () => {
    const ends = [0n, 1n, P - 1n, P, 2n ** 127n - 1n];
    for (const [name, model] of operations.filter(([name]) => /add|sub/.test(name))) {
      for (const [a, b] of ends.flatMap((x) =>
        ends.map((y) => [
          [x, y],
          [y, x],
        ]),
      )) {
        expect(run(name, words(a), words(b)).encoded).toEqual(model(a, b));
      }
    }
  });

  test('(2^64 i)^2 is minus twice the offset', () => {
    for (const name of ['square', 'mul']) {
      expect(run(name, words([0n, 2n ** 64n])).encoded).toEqual([P - BigInt(2 * offset), 0n]);
    }
  });
}

/** By the offset of their prime. */
export const CURVES = { 1: 'fourq', 5997: 'ted127' };
