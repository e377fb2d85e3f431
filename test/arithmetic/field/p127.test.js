// Each kernel's arithmetic on limbs at and near their bounds, against big integers.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, range } from '../../api/contract/support.js';
import {
  CURVES,
  expectWithin,
  fieldOf,
  limbsIn,
  sumOf,
  testTwoWords,
  twoWordElement,
  words,
} from './p127.js';
import { describeProbe } from './probes.js';

const CASES =
  'encode add sub mul square scale squareParts double pointAdd roundTrip mulLanes'.split(' ');

function testFiveLimbs({ offset, P, operations }, run) {
  const starts = [0, 26, 52, 78, 104];
  const sizes = [2 ** 26, 2 ** 26 + 2 ** 14, 2 ** 26 + 2 ** 14, 2 ** 26, 2 ** 23];
  const ranges = (m) => sizes.map((size) => [-m * size, m * size]);
  const element = (m) => fc.tuple(limbsIn(ranges(m)), limbsIn(ranges(m)));
  const raw = (a, m) => Int32Array.from(a.flatMap((limbs) => [...limbs, m]));
  const value = (a) => a.map((limbs) => sumOf(limbs, starts));
  const multiples = {
    encode: [[26, 1]],
    add: [[13, 13]],
    sub: [[13, 13]],
    square: [[5, 1]],
    squareParts: [[5, 1]],
  };

  test.each(operations)('%s on five limbs', (name, model) => {
    for (const [m, n] of [
      [1, 1],
      ...(multiples[name] ?? [
        [26, 1],
        [1, 26],
        [13, 2],
        [5, 5],
      ]),
    ]) {
      const property = fc.property(element(m), element(n), (a, b) => {
        expect(run(name, raw(a, m), raw(b, n)).encoded).toEqual(model(value(a), value(b)));
      });
      check(property, 1000);
    }
  });

  test('every multiple of p in range encodes as zero, and its neighbours do not', () => {
    for (const k of range(-25, 25)) {
      const near = (distance) => [distance - k * offset, 0, 0, 0, k * 2 ** 23];
      expect(run('encode', raw([near(0), near(-1)], 26)).encoded).toEqual([0n, P - 1n]);
      expect(run('encode', raw([near(1), near(2)], 26)).encoded).toEqual([1n, 2n]);
    }
  });

  test('factors beyond the bound are trapped, whatever their values', () => {
    const zero = [0, 0, 0, 0, 0];
    expect(() => run('mul', raw([zero, zero], 9), raw([zero, zero], 3))).toThrow('unreachable');
  });
}

function laneTools({ mod }, { array, ranges, starts }, run) {
  const lanes = (bounds = ranges) => fc.array(limbsIn(bounds), { minLength: 8, maxLength: 8 });
  const raw = (parts) =>
    array.from(
      ranges.flatMap((_, i) => parts.map((limbs) => limbs[i])),
      array === BigInt64Array ? BigInt : Number,
    );
  const values = (parts) =>
    range(0, 3).map((lane) => [0, 1].map((part) => mod(sumOf(parts[2 * lane + part], starts))));

  function agrees(name, left, right, model) {
    const property = fc.property(left, right, (a, b) => {
      const { limbs } = run(name, raw(a), raw(b));
      const parts = range(0, 7).map((part) => ranges.map((_, i) => limbs[8 * i + part]));
      expect(values(parts)).toEqual(model(values(a), values(b)));
      for (const part of parts) expectWithin(part, ranges);
    });
    check(property, 800);
  }
  return { lanes, raw, agrees };
}

function doublingFactors({ add, sub, mul }, x, y, z) {
  const g = sub(mul(y, y), mul(x, x));
  return [mul(x, add(y, y)), sub(mul(z, add(z, z)), g), g, add(mul(y, y), mul(x, x))];
}

/** The formulas are polynomials, so their operands need not be on the curve. */
function testGroupLaw(field, layout, run) {
  const { add, sub, mul } = field;
  const { lanes, agrees } = laneTools(field, layout, run);
  const signed = layout.ranges.map(([min, max]) => [Math.min(min, -max), Math.max(max, -min)]);

  test('a doubling over four lanes', () => {
    agrees('double', lanes(), lanes(), ([x, y, , z]) => {
      const [k, f, d, s] = doublingFactors(field, x, y, z);
      return [mul(k, f), mul(s, d), mul(k, s), mul(d, f)];
    });
  });

  test('an addition over four lanes', () => {
    agrees('pointAdd', lanes(), lanes(signed), ([x, y, t, z], q) => {
      const [a, b, c, d] = [add(y, x), sub(y, x), t, z].map((v, lane) => mul(v, q[lane]));
      const [e, f, g, h] = [sub(a, b), sub(d, c), add(d, c), add(a, b)];
      return [mul(e, f), mul(g, h), mul(e, h), mul(f, g)];
    });
  });

  test('out of the lanes and back', () => {
    agrees('roundTrip', lanes(), lanes(), (a) => a);
  });
}

/** Points are (X, Y, Z, Ta, Tb), and a table has two addends. They need not be on the curve. */
function testSerialLaw({ offset, mod, add, sub, mul }, run) {
  const elements = (n) => fc.array(twoWordElement(offset), { minLength: n, maxLength: n });
  const zero = [0n, 0n];

  function sum([x, y, z, ta, tb], [plus, minus, t2d], z2) {
    const [a, b] = [mul(add(y, x), plus), mul(sub(y, x), minus)];
    const [c, d] = [mul(mul(ta, tb), t2d), mul(z, z2)];
    const [e, f, g, h] = [sub(a, b), sub(d, c), add(d, c), add(a, b)];
    return [mul(e, f), mul(g, h), mul(f, g), h, e];
  }
  const scan = (size) => (_, table, digit) => {
    const [plus, minus, t2d, ...rest] = table.slice(size * (digit % 2)).slice(0, size);
    return digit < 2 ? [plus, minus, t2d, ...rest] : [minus, plus, sub(zero, t2d), ...rest];
  };
  const cases = Object.entries({
    'a doubling': ([x, y, z]) => {
      const [e, f, g, h] = doublingFactors({ add, sub, mul }, x, y, z);
      return [mul(e, f), mul(g, h), mul(f, g), e, h];
    },
    'an addition': (p, q) => sum(p, q, q[3]),
    'an addition with Z = 1': (p, q) => sum(p, q, [2n, 0n]),
    'a scan': scan(4),
    'a scan of entries with Z = 1': scan(3),
  });

  test.each(cases.map((entry, index) => [...entry, index]))('%s', (_, model, index) => {
    const property = fc.property(elements(5), elements(8), fc.nat(3), (p, table, digit) => {
      const { limbs } = run(index + 8 * digit, words(p.flat()), words(table.flat()));
      const expected = model(p, table, digit).flat().map(mod);
      const parts = expected.map((_, i) => limbs[2 * i] | (limbs[2 * i + 1] << 64n));
      expect(parts.map(mod)).toEqual(expected);
      expect(parts.filter((part) => part >> 127n)).toEqual([]);
    });
    check(property, 1000);
  });
}

describe.each([1, 5997])('2^127 - %i', (offset) => {
  const field = fieldOf(offset);
  const { mul, lanes16, lanes32 } = field;
  const describeKernel = (kernel, declare) =>
    describeProbe('p127', CURVES[offset], kernel, (run) =>
      declare((name, a, b) => run(CASES.indexOf(name), a, b)),
    );

  describeKernel('portable', (run) => testTwoWords(field, run));

  describeKernel('arm64-neon', (run) => testTwoWords(field, run));

  for (const kernel of ['portable', 'arm64-neon']) {
    const declare = (run) => testSerialLaw(field, run);
    describeProbe('p127-serial', CURVES[offset], kernel, declare);
  }

  describeKernel('x64-avx2', (run) => {
    testTwoWords(field, run);
    testGroupLaw(field, lanes32, run);
  });

  for (const kernel of ['x64-avx512', 'x64-avx512-model']) {
    describeKernel(kernel, (run) => testGroupLaw(field, field.lanes52, run));
  }

  describeKernel('simd128', (run) => {
    const { lanes, raw, agrees } = laneTools(field, lanes16, run);
    const sums = lanes16.ranges.map(([min, max]) => [2 * min, 2 * max]);
    const differences = lanes16.ranges.map(([min, max]) => [min - max, max - min]);
    testFiveLimbs(field, run);
    testGroupLaw(field, lanes16, run);

    test('products of sums and differences over four lanes', () => {
      const factor = fc.oneof(lanes(sums), lanes(differences));
      agrees('mulLanes', factor, factor, (a, b) => a.map((v, lane) => mul(v, b[lane])));
    });

    test('a factor of multiple 3 is trapped', () => {
      const filled = (limb) => raw(Array(8).fill(Array(10).fill(limb)));
      expect(() => run('mulLanes', filled(5000), filled(1))).toThrow('unreachable');
    });
  });
});
