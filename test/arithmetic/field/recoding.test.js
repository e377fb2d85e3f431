// The worked examples of Faz-Hernández, Longa and Sánchez, and the recodings' properties.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, range } from '../../api/contract/support.js';
import { describeProbe } from './probes.js';

const CASES = [
  'decompose',
  'decomposeInTwo',
  'recodeSac',
  'recodeMlsb',
  'runSac',
  'runWindowed',
  'runComb',
];

const ORDER = 3618502788666131106986593281521496865306623617193930947701127922337460868953n;
const LAMBDA = 3148079840792009463634884632616513986090350534767505522294895943795879117580n;
const MU = 2594505766231031264813274806674767842805062392142926222238337920565965358121n;

/** Integers of `words` words each, filling a slot. */
function slotOf(integers, words) {
  const slot = new BigInt64Array(32);
  slot.set(integers.flatMap((n) => range(0, words - 1).map((i) => BigInt(n) >> BigInt(64 * i))));
  return slot;
}

const valueOfRow = (digits) => digits.reduce((sum, digit) => 2n * sum + BigInt(digit), 0n);

describeProbe('recoding', 'ted127_methods', 'simd128', (probe) => {
  const run = (name, slot, ...counts) =>
    probe(CASES.indexOf(name), slot, Uint8Array.from(counts)).limbs.buffer;

  /** The digits of each row, the most significant first, as the paper prints them. */
  function matrix(name, slot, count, rows) {
    const bytes = new Uint8Array(run(name, slot, count, rows));
    const digit = (row, i) => {
      const [index, negative] = bytes.subarray(2 * i);
      return ((2 * index + 1) >> row) & 1 && 1 - 2 * negative;
    };
    return range(0, rows - 1).map((row) => range(1, count).map((i) => digit(row, count - i)));
  }
  const recodeSac = (parts, count) => matrix('recodeSac', slotOf(parts, 2), count, parts.length);

  /** The accumulator after each doubling and addition. */
  function steps(name, slot, count, dimension) {
    const weights = new Int32Array(run(name, slot, count));
    const all = range(0, 15).map((i) => [...weights.subarray(4 * i, 4 * i + dimension)]);
    return all.filter((step) => step.some(Boolean));
  }

  function decompose(k, name = 'decompose') {
    const words = new BigUint64Array(run(name, slotOf([k], 4)));
    return range(0, 3).map((j) => BigInt.asIntN(128, words[2 * j] | (words[2 * j + 1] << 64n)));
  }

  test('the two halves give k, and fit 128 columns', () => {
    const property = fc.property(fc.bigInt(0n, ORDER - 1n), (k) => {
      const [first, second] = decompose(k, 'decomposeInTwo');
      expect([(first + second * MU - k) % ORDER, first & 1n]).toEqual([0n, 1n]);
      for (const part of [first, second]) expect(Math.abs(Number(part))).toBeLessThan(2 ** 126.1);
    });
    check(property, 2000);
  });

  test('Example 1 and Table 1: GLV-SAC in dimension 4', () => {
    const parts = [11, 6, 14, 3];
    expect(recodeSac(parts, 5)).toEqual([
      [1, -1, 1, -1, 1],
      [1, -1, 0, -1, 0],
      [1, 0, 0, -1, 0],
      [0, 0, 1, -1, 1],
    ]);
    expect(steps('runSac', slotOf(parts, 2), 5, 4).join(' ')).toBe(
      '1,1,1,0 2,2,2,0 1,1,2,0 2,2,4,0 3,2,4,1 6,4,8,2 5,3,7,1 10,6,14,2 11,6,14,3',
    );
  });

  test('Example 2: the windowed form in dimension 2', () => {
    const parts = [11, 14];
    expect(recodeSac(parts, 6)).toEqual([
      [1, -1, -1, 1, -1, 1],
      [1, -1, 0, 0, -1, 0],
    ]);
    expect(steps('runWindowed', slotOf(parts, 2), 6, 2).join(' ')).toBe(
      '1,1 2,2 4,4 3,4 6,8 12,16 11,14',
    );
  });

  test('Example 3 and Table 2: the mLSB-set comb', () => {
    const k = slotOf([395], 4);
    expect(matrix('recodeMlsb', k, 6, 2)).toEqual([
      [1, -1, -1, 1, -1, 1],
      [1, -1, -1, 0, -1, 0],
    ]);
    expect(steps('runComb', k, 0, 1).flat()).toEqual([1, 521, 1042, 977, 457, 914, 915, 395]);
  });

  test.each([2, 3, 4, 8])(
    'signed sub-scalars in dimension %i take one more column',
    (dimension) => {
      const sized = fc.constantFrom(4, 62, 63, 64, 126).chain((bits) => {
        const most = 2n ** BigInt(bits) - 1n;
        const part = fc.oneof(fc.constantFrom(-most, 0n, most), fc.bigInt(-most, most));
        return fc.tuple(fc.constant(bits + 2), ...Array(dimension).fill(part));
      });
      const property = fc.property(sized, ([count, first, ...rest]) => {
        const parts = [first | 1n, ...rest];
        expect(recodeSac(parts, count).map(valueOfRow)).toEqual(parts);
      });
      check(property, 300);
    },
  );

  test("Ted127's decomposition gives k, in parts that fit 64 columns", () => {
    const scalars = fc.oneof(fc.bigInt(0n, ORDER - 1n), fc.constantFrom(0n, 1n, ORDER - 1n));
    const property = fc.property(scalars, (k) => {
      const [k0, k1, k2, k3] = decompose(k);
      expect((k0 + k1 * LAMBDA + (k2 + k3 * LAMBDA) * MU - k) % ORDER).toBe(0n);
      expect([k0 & 1n, k0 >> 64n]).toEqual([1n, 0n]);
      expect([k1, k2, k3].map((part) => BigInt.asIntN(64, part))).toEqual([k1, k2, k3]);
    });
    check(property, 2000);
  });

  test('it is the very decomposition for which the dedicated addition is safe', () => {
    expect(decompose(0n)).toEqual([
      7128176931152097227n,
      2548728843547998070n,
      -4075211539416031122n,
      1526482695868033052n,
    ]);
    expect(decompose(1n)).toEqual([
      11203388470568128351n,
      1022246147679965018n,
      -3052965391736066104n,
      -4075211539416031123n,
    ]);
  });
});
