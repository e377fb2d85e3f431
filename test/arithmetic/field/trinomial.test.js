// The fields of B-233 and B-409 on dense and sparse words, under every setting of the switches,
// against a product taken bit by bit. B-233's elements may have all 256 bits.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../api/contract/support.js';
import { binaryWord, multiplyModulo } from './binary.js';
import { describeProbe, kernelsWith } from './probes.js';

const value = (words) => words.reduceRight((sum, word) => (sum << 64n) | word, 0n);

describe.each([
  { m: 233n, k: 74n, words: 4, bits: 256 },
  { m: 409n, k: 87n, words: 8, bits: 409 },
])('degree $m', ({ m, k, words, bits }) => {
  const mul = multiplyModulo(2n ** m + 2n ** k + 1n);
  const reduce = (a) => mul(a, 1n);
  const cases = Object.entries({
    reduction: reduce,
    product: mul,
    square: (a) => mul(a, a),
    'sum of products': (a, b) => mul(a ^ b, b),
    'square plus product': (a, b) => mul(a ^ b, a),
    'inverse, times the element': (a) => (reduce(a) ? 1n : 0n),
    'root, squared': reduce,
    'half-trace, put back': reduce,
    'sum of products with a shared factor': (a, b) => mul(a ^ b, a),
    'half-trace by the odd bits, less the plain one': () => 0n,
  }).map((entry, index) => [...entry, index]);
  const element = fc
    .array(binaryWord, { minLength: words, maxLength: words })
    .map((list) =>
      BigUint64Array.from(list, (word, i) => BigInt.asUintN(Math.max(bits - 64 * i, 0), word)),
    );

  function declare(run) {
    test.each(cases)('%s', (_, model, index) => {
      const property = fc.property(element, element, fc.nat(15), (a, b, switches) => {
        expect(value(run(16 * switches + index, a, b).limbs)).toBe(model(value(a), value(b)));
      });
      check(property, 300);
    });
  }
  for (const kernel of kernelsWith(`b${m}_methods`)) {
    describeProbe('trinomial', `b${m}_methods`, kernel, declare);
  }
});
