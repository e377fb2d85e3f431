// Ted127's constants and tables. The curve is Longa and Sica's; docs/internals/ted127.md has the rest.
import { mod, quadraticField } from './arithmetic.js';
import { block, constant, header, inline, orderConstants, parameters, words } from './c-text.js';
import { edwardsCurve } from './edwards.js';
import {
  edwardsConstants,
  fieldOffset,
  fixedAddend,
  fp2Constants,
  latticeConstants,
} from './edwards-constants.js';
import { generatorTables, tableShapeConstants } from './tables.js';

const p = 2n ** 127n - 5997n;
const order =
  2n ** 251n - 749n * 2n ** 128n - 12824516829589989391n * 2n ** 64n - 4923708382627145895n;

/** A root of -2. */
const A = 143485135153817520976780139629062568752n;

/** What Psi multiplies by: a root of -1 modulo the order. */
const MU = 2594505766231031264813274806674767842805062392142926222238337920565965358121n;

/** A reduced basis of the vectors v with an even v[0] for which the sum of v[j]*images[j] is O. */
const BASIS = [
  [1022246147679965018n, -5601694235284064175n, -4075211539416031123n, 1526482695868033052n],
  [4075211539416031122n, -1526482695868033052n, 7128176931152097227n, 2548728843547998070n],
  [2030719244056101086n, 9676905774700095297n, -1022246147679965017n, 5601694235284064175n],
  [11203388470568128350n, 1022246147679965018n, -3052965391736066104n, -4075211539416031123n],
];

const SHAPE = { rows: 5, tables: 13, spacing: 4, wnafWidth: 8 };

/** The combs of the paper's Table 4, as (w, v). src-ts/methods names them in this order. */
const PAPER_COMBS = [
  [5, 4],
  [6, 4],
  [6, 8],
].map(([rows, tables]) => ({
  prefix: `w${rows}_v${tables}`,
  shape: { rows, tables, spacing: Math.ceil(253 / (rows * tables)) },
}));

const F = quadraticField(p);
const c = F.of(1n, A);
const curve = edwardsCurve(F, F.of(-3n, 2n * A));

/** 8 times the point with y = 2 and an even x. */
function findGenerator() {
  const y = F.of(2n);
  const x = curve.lift(y)?.x;
  if (!x) throw new Error('no point has y = 2');
  return curve.multiply(8n, { x: x[0] % 2n ? F.sub(F.zero, x) : x, y });
}

/** @type {(rows: bigint[][], row: number) => bigint} of an entry of the first column */
const cofactor = (rows, row) =>
  (-1n) ** BigInt(row) * determinant(rows.filter((_, i) => i !== row).map((r) => r.slice(1)));

/** @type {(rows: bigint[][]) => bigint} */
const determinant = (rows) =>
  rows.length ? rows.reduce((sum, row, i) => sum + row[0] * cofactor(rows, i), 0n) : 1n;

/** The coordinates of (2^288, 0, 0, 0) in the basis, rounded. */
function roundingConstants() {
  const volume = determinant(BASIS);
  if (mod(volume, order) !== 0n) throw new Error('the basis is not of this lattice');
  return BASIS.map((_, row) => ((cofactor(BASIS, row) << 289n) / volume + 1n) >> 1n);
}

/** For methods/ted127_halves.h. Euclid's algorithm finds a and b with a^2 + b^2 = order. */
function halvesConstants() {
  let [a, b] = [order, MU];
  while (a * a > order) [a, b] = [b, a % b];
  if (mod(a + b * MU, order) !== 0n) [a, b] = [b, a];
  if (a * a + b * b !== order || mod(a + b * MU, order) !== 0n) throw new Error('MU is wrong');
  const basis = [
    [a, b],
    [b, -a],
  ];
  if (a % 2n === 0n) basis.reverse();
  return [
    constant(
      'uint64_t HALVES_NEGATED_BASIS[2][2][2]',
      block(basis.map((row) => inline(row.map((entry) => words(-entry, 2))))),
    ),
    constant(
      'uint64_t HALVES_ROUNDING[2][3]',
      block(basis.map(([first]) => words((first << 256n) / order, 3))),
    ),
  ];
}

/** @param {import('./edwards.js').Point} generator see curve/ted127/subgroup.h */
function pairingScales({ x, y }) {
  const below = F.sub(F.one, y);
  const tangent = F.mul(x, F.sub(x, F.of(0n, 1n)));
  return {
    PAIRING_2_SCALE: F.div(F.one, F.mul(F.sub(y, c), below)),
    PAIRING_4_SCALE: F.div(F.one, F.mul(F.add(F.one, y), F.pow(below, 3), F.pow(tangent, 2))),
  };
}

export function generateTed127() {
  const generator = findGenerator();
  /** @type {(shape: import('./tables.js').TableShape, prefix?: string) => string[]} */
  const tables = (shape, prefix) =>
    generatorTables(curve.add, (point) => fixedAddend(curve, point), generator, shape, { prefix });
  const combs = PAPER_COMBS.map(
    ({ prefix, shape }) => `X(${prefix}_comb, ${Object.values(shape).join(', ')})`,
  );
  return {
    ...parameters('ted127', [fieldOffset(p), orderConstants(order), tableShapeConstants(SHAPE)]),
    ...header(
      'ted127/constants.h',
      "Ted127's constants.",
      ['field/fp2.h'],
      [
        `/* Each one's tables, and its comb_shape. */\n#define PAPER_COMBS(X) ${combs.join(' ')}`,
        ...edwardsConstants(curve, generator, 0),
        fp2Constants({
          CURVE_C: c,
          PHI_YY: F.of(-A, -2n),
          PHI_ZZ: F.of(-A, 2n),
          ...pairingScales(generator),
        }),
        ...latticeConstants(BASIS, roundingConstants()),
      ],
    ),
    ...header(
      'ted127/tables.h',
      "Multiples of Ted127's generator.",
      ['curve/law.h'],
      tables(SHAPE),
    ),
    ...header(
      'ted127/halves.h',
      "The lattice of Ted127's decomposition in two dimensions.",
      ['base/compiler.h'],
      halvesConstants(),
    ),
    ...header(
      'ted127/paper_combs.h',
      "Ted127's combs at the paper's sizes.",
      ['curve/law.h'],
      PAPER_COMBS.flatMap(({ prefix, shape }) => tables(shape, prefix)),
    ),
  };
}
