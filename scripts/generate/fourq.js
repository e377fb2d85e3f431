// FourQ's constants and tables.
import { quadraticField } from './arithmetic.js';
import {
  block,
  constant,
  fp,
  fp2,
  header,
  inline,
  orderConstants,
  parameters,
  word,
} from './c-text.js';
import { edwardsCurve } from './edwards.js';
import {
  edwardsConstants,
  fieldOffset,
  fixedAddend,
  fp2Constants,
  latticeConstants,
} from './edwards-constants.js';
import {
  basis,
  d,
  generator,
  isogenies,
  offset,
  order,
  p,
  phi,
  rounding,
} from './fourq-parameters.js';
import { findTorsion, pairingCoefficients } from './pairings.js';
import { generatorTables, tableShapeConstants } from './tables.js';

/** docs/internals/kernels.md compares this comb with others. */
const SHAPE = { rows: 5, tables: 10, spacing: 5, wnafWidth: 8 };

const F = quadraticField(p);
const curve = edwardsCurve(F, d);

function pairingConstants() {
  /** @typedef {import('./edwards.js').Point} Point */
  /** @type {(a: Point, k: bigint, b: Point) => boolean} whether a = ±k*b */
  const isMultiple = (a, k, b) => F.equal(a.y, curve.multiply(k, b).y);
  const eight = findTorsion(curve, 49n * order, (t) => !F.equal(curve.multiply(4n, t).y, F.one));
  const first = findTorsion(curve, 8n * order, (t) => !F.equal(t.y, F.one));
  const second = findTorsion(curve, 8n * order, (t) =>
    [0n, 1n, 2n, 3n].every((k) => !isMultiple(t, k, first)),
  );
  /** @type {(torsion: Point, r: number) => string} */
  const table = (torsion, r) => block(pairingCoefficients(curve, generator, torsion, r).map(fp2));
  return [
    constant('fp2 PAIRING_7[2][8]', block([table(first, 7), table(second, 7)])),
    constant('fp2 PAIRING_8[10]', table(eight, 8)),
  ];
}

export function generateFourQ() {
  const two = F.of(2n);
  const elements = {
    ...isogenies,
    ELLIGATOR_NON_SQUARE: F.of(2n, 1n),
    MONTGOMERY_A: F.div(F.mul(two, F.sub(F.one, d)), F.add(F.one, d)),
    MONTGOMERY_B: isogenies.C_TAU_DUAL, // both are the same root of -(A + 2)
  };
  const offsetVector = basis.map((_, j) => basis.reduce((s, row, i) => s + offset[i] * row[j], 0n));
  return {
    ...parameters('fourq', [fieldOffset(p), orderConstants(order), tableShapeConstants(SHAPE)]),
    ...header(
      'fourq/constants.h',
      "FourQ's constants.",
      ['field/fp2.h'],
      [
        constant('fp FP_HALF', fp((p + 1n) / 2n)),
        ...edwardsConstants(curve, generator, 126),
        fp2Constants(elements),
        constant('fp2 C_PHI[10]', block(phi.map(fp2))),
        ...latticeConstants(basis, rounding),
        constant('uint64_t LATTICE_OFFSET[4]', inline(offsetVector.map(word))),
        ...pairingConstants(),
      ],
    ),
    ...header(
      'fourq/tables.h',
      "Multiples of FourQ's generator.",
      ['curve/law.h'],
      generatorTables(curve.add, (point) => fixedAddend(curve, point), generator, SHAPE),
    ),
  };
}
