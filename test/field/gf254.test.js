// Each kernel of GF(2^254) on dense and sparse words, against a product taken bit by bit. Words of
// all ones fill the columns of the emulated carry-less product.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../contract/support.js';
import { binaryWord, multiplyModulo } from './binary.js';
import { describeProbe } from './probes.js';

const times = multiplyModulo(2n ** 127n + 2n ** 63n + 1n);
const mul = (a, b) => [
  times(a[0], b[0]) ^ times(a[1], b[1]),
  times(a[0], b[1]) ^ times(a[1], b[0] ^ b[1]),
];
const reduce = (a) => mul(a, [1n, 0n]);

const CASES = Object.entries({
  reduction: reduce,
  product: mul,
  square: (a) => mul(a, a),
  'sum of products': (a, b) => mul([a[0] ^ b[0], a[1] ^ b[1]], b),
  shift: (a) => mul(a, [2n ** 54n, 0n]),
  'inverse, times the element': (a) => [reduce(a).some(Boolean) ? 1n : 0n, 0n],
  'root, squared': reduce,
  'solution of the quadratic, put back': reduce,
});

const element = fc.array(binaryWord, { minLength: 4, maxLength: 4 });
const value = (words) => [0, 2].map((i) => words[i] | (words[i + 1] << 64n));

for (const kernel of ['simd128', 'portable', 'x64-avx2', 'x64-vpclmul']) {
  describeProbe('gf254', kernel, (run) => {
    test.each(CASES.map((entry, index) => [...entry, index]))('%s', (_, model, index) => {
      const property = fc.property(element, element, (a, b) => {
        const { encoded } = run(index, BigUint64Array.from(a), BigUint64Array.from(b));
        expect(encoded).toEqual(model(value(a), value(b)));
      });
      check(property, 500);
    });
  });
}
