// GLS254's constants and tables, from its published parameters (Aardal and Aranha; crrl's
// generator).
import { mod, power } from './arithmetic.js';
import { binaryField } from './binary.js';
import {
  block,
  constant,
  enumeration,
  header,
  inline,
  orderConstants,
  parameters,
  table,
  word,
  words,
} from './c-text.js';
import { generatorTables, longBlock, tableShapeConstants } from './tables.js';

/** @typedef {readonly [bigint, bigint]} Element v0 + v1 u */
/** @typedef {{ x: Element, y: Element }} Point on y^2 + xy = x^3 + ux^2 + B */

const SHAPE = { rows: 5, tables: 13, spacing: 4, wnafWidth: 8 };
const WINDOW = { WINDOW_BITS: 5, WINDOW_ENTRIES: 16, WINDOWS: 51 };

const q = 2n ** 127n;
const trace = 0x138cd186180b532d3n;
const order = ((q - 1n) ** 2n + trace ** 2n) / 2n;

/** @type {Element} */
const B = [1n + 2n ** 27n, 0n];

/** @type {Point} */
const generator = {
  x: [0x5e0b72a98520f5a2d203cd2e4a5ae839n, 0x71b98581f8673a759639bbc43b8d797bn],
  y: [0x3adacc9b694b43db1d0cb95bee9d4c31n, 0x3c8194e0263521c800c63ff2d65c6505n],
};

const F = binaryField(q + 2n ** 63n + 1n);

/** @type {(...terms: Element[]) => Element} */
const sum = (...terms) => terms.reduce((a, b) => [a[0] ^ b[0], a[1] ^ b[1]]);

/** @type {(a: Element, b: Element) => Element} */
const mul = (a, b) => [
  F.mul(a[0], b[0]) ^ F.mul(a[1], b[1]),
  F.mul(a[0], b[1]) ^ F.mul(a[1], b[0] ^ b[1]),
];

/** @param {Element} a */
const square = (a) => mul(a, a);

/** @type {(a: Element, b: Element) => Element} */
function div(a, b) {
  const conjugate = sum(b, [b[1], 0n]);
  return mul(mul(a, conjugate), [F.invert(mul(b, conjugate)[0]), 0n]);
}

/** @type {(p: Point, r: Point) => Point} for a sum that is finite */
function add(p, r) {
  const slope = p === r ? sum(p.x, div(p.y, p.x)) : div(sum(p.y, r.y), sum(p.x, r.x));
  const x = sum(square(slope), slope, p.x, r.x, [0n, 1n]);
  return { x, y: sum(mul(slope, sum(p.x, x)), x, p.y) };
}

/** @param {Element[]} elements */
const elementBlock = (elements) =>
  block(
    elements.map(
      (a) =>
        `GF254_CONSTANT(${a
          .flatMap((v) => [v, v >> 64n])
          .map(word)
          .join(', ')})`,
    ),
  );

/** @param {Point} point */
const lambda = ({ x, y }) => sum(x, div(y, x));

/**
 * The corresponding element of curve/gls254/complete.h with Z = 1: X = B/x^4 and S = X w^2, where
 * w = (x + y/x)^2 + u.
 * @param {Point} point
 */
function fixedAddend(point) {
  const X = div(B, square(square(point.x)));
  return elementBlock([X, mul(X, square(sum(square(lambda(point)), [0n, 1n])))]);
}

/** @param {Element[]} coordinates moved to the curve of curve/gls254/affine_lanes.h */
const inLanes = (coordinates) => elementBlock(coordinates.map((a) => square(square(a))));

/** The tables of curve/gls254/base_lanes.h. */
function windows() {
  const entries = [];
  for (let j = 0, base = generator; j < WINDOW.WINDOWS; j++) {
    const twice = add(base, base);
    const odd = [base];
    while (odd.length < WINDOW.WINDOW_ENTRIES) odd.push(add(odd[odd.length - 1], twice));
    entries.push(...odd.map(({ x, y }) => inLanes([x, y])));
    base = add(odd[odd.length - 1], base);
  }
  return table('fixed_addend', 'generator_windows', longBlock(entries), 'gls254');
}

/**
 * In the layout of gf127_matrix.
 * @type {(name: string, map: (a: bigint) => bigint) => string}
 */
function matrix(name, map) {
  const images = F.matrix(map, 128);
  /** @type {(step: number, r: number, lane: number) => string} */
  const piece = (step, r, lane) => {
    const image = images[32 * (lane % 4) + (lane < 4 ? 31 : 15) - step];
    return `0x${BigInt.asUintN(32, image >> BigInt(32 * ((lane + r) % 4)))
      .toString(16)
      .padStart(8, '0')}`;
  };
  /** @param {number} length */
  const upTo = (length) => [...Array(length).keys()];
  const steps = upTo(16).map((step) =>
    block(upTo(4).map((r) => inline(upTo(8).map((lane) => piece(step, r, lane))))),
  );
  return constant(`gf127_matrix ${name}`, block(steps));
}

export function generateGls254() {
  const [e, f] = [(q - 1n + trace) / 2n, (q - 1n - trace) / 2n];
  const mu = mod((q - 1n) * power(trace, order - 2n, order), order);
  const rounding = [e, f].map((n) => words(((n << 256n) + order / 2n) / order, 3));
  return {
    ...header(
      'gls254/matrices.h',
      'Linear maps of GF(2^127), for gf127_apply.',
      ['field/gf254/base.h'],
      [
        matrix('SQUARE_14_TIMES', (a) => F.squareTimes(a, 14)),
        matrix('SQUARE_42_TIMES', (a) => F.squareTimes(a, 42)),
        matrix('HALF_TRACE', F.halfTrace),
      ],
    ),
    ...parameters('gls254', [
      orderConstants(order),
      tableShapeConstants(SHAPE),
      enumeration(WINDOW),
    ]),
    ...header(
      'gls254/constants.h',
      "GLS254's constants.",
      ['field/gf254/kernel.h'],
      [
        [
          constant('uint64_t MU_TIMES_R[SCALAR_WORDS]', words((mu << 256n) % order, 4)),
          constant('uint64_t LATTICE_E[2]', words(e, 2)),
          constant('uint64_t LATTICE_F[2]', words(f, 2)),
          constant('uint64_t LATTICE_ROUNDING[2][3]', block(rounding)),
          constant('gf254 GENERATOR[2]', fixedAddend(generator)),
          constant('gf254 STAND_IN[2]', inLanes([generator.x, lambda(generator)])),
        ].join('\n'),
      ],
    ),
    ...header(
      'gls254/tables.h',
      "Multiples of GLS254's generator.",
      ['curve/law.h'],
      [...generatorTables(add, fixedAddend, generator, SHAPE, { curve: 'gls254' }), ...windows()],
    ),
  };
}
