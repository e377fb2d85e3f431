// ifma.h and x64.h: four elements at once, beside the words of single ones.
import { assumed, elements, fourLanes, IN_ASSEMBLY, products, square } from '../operations.js';
import { array, bit, digits } from '../types.js';
import { FP2, wordOperations, wordProducts } from './words.js';

const FOUR = { lanes: 4, parts: 2, index: (lane, part, i) => 8 * i + 2 * lane + part };

const above = (bits) => [0n, bit(bits)];

export const IFMA = { bits: 64, starts: [0, 43, 86] };
export const IFMA_REDUCED = digits(IFMA.starts, 127, [30, 30, 30].map(above));
export const IFMA_FOUR = elements({ ...IFMA, ...FOUR }, IFMA_REDUCED);

export const AVX2 = { bits: 32, starts: [0, 26, 51, 77, 102] };
export const AVX2_REDUCED = digits(AVX2.starts, 127, { 1: above(11), 4: above(11) });
export const AVX2_FOUR = elements({ ...AVX2, ...FOUR }, AVX2_REDUCED);

const beside = (p, fp2x4, more) => ({
  fp2: FP2,
  fp2x4,
  contracts: [
    ...assumed('the portable module', wordOperations(p)),
    ...assumed(
      IN_ASSEMBLY,
      ['fourq', 'ted127'].flatMap((curve) =>
        wordProducts.map((contract) => ({ ...contract, name: `fc_${curve}_x64_${contract.name}` })),
      ),
    ),
    ...fourLanes(fp2x4.reduced, array(4, FP2.reduced), FP2.reduced).map((contract) => ({
      ...contract,
      byCases: contract.name === 'fp2x4_get_lane',
    })),
    ...more,
  ],
});

export const x64 = (p) => beside(p, AVX2_FOUR, []);

export function ifma(p, stated) {
  const most = stated('p127/ifma_limbs.h', 'IFMA_MAX_MULTIPLE');
  return beside(p, IFMA_FOUR, [
    ...products('ifma_mul', IFMA_FOUR, [[most, most]]),
    square('ifma_square', IFMA_FOUR, Math.floor(most / 2)),
  ]);
}
