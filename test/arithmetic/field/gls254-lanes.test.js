// What GLS254's lanes compute where no result of the API shows it.
import { concatBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { resize } from '../../api/contract/support.js';
import { double, encode, G, MU, multiplyBase, NEUTRAL, ORDER } from '../../model/gls254.js';
import { mod, writeInteger } from '../../model/integers.js';
import { describeProbe } from './probes.js';

const reduce = (k) => mod(k, ORDER);

describeProbe('gls254-lanes', 'gls254', 'portable', (run) => {
  const baseOf = (point) => run(0, resize(encode(point), 64)).limbs;

  // No divisor is zero if every base has the group's order, which the neutral's bytes do not give.
  test('the generator stands in for the neutral, and not for another point', () => {
    expect(baseOf(NEUTRAL)).toEqual(baseOf(G));
    expect(baseOf(double(G))).not.toEqual(baseOf(G));
  });

  // No valid signature with such a challenge can be found, so a verdict is false whatever the sum.
  test("the commitment is right for a challenge's extreme halves, and terms that meet", () => {
    const halves = [0n, 1n, 2n, 2n ** 64n - 1n];
    for (const [c0, c1] of halves.flatMap((a) => halves.map((b) => [a, b])).slice(1)) {
      const c = c0 + c1 * MU;
      for (const s of [1n, c, -c].map(reduce)) {
        const signature = concatBytes(writeInteger(c0 | (c1 << 64n), 16), writeInteger(s, 32));
        expect(run(1, encode(G), signature).limbs).toEqual(encode(multiplyBase(reduce(s - c))));
      }
    }
  });
});
