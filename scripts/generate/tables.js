// The multiples of a generator that native/curve/comb.h and wnaf.h read.
import { block, enumeration, table } from './c-text.js';

/** @typedef {{ rows: number, tables: number, spacing: number, wnafWidth?: number }} TableShape */

/** @param {TableShape} shape */
export const tableShapeConstants = ({ rows, tables, spacing, wnafWidth }) =>
  enumeration({
    COMB_ROWS: rows,
    COMB_TABLES: tables,
    COMB_SPACING: spacing,
    COMB_COLUMNS: tables * spacing,
    ...(wnafWidth && { GENERATOR_WIDTH: wnafWidth, GENERATOR_ENTRIES: 2 ** (wnafWidth - 2) }),
  });

/**
 * clang-tidy sees only the first entry. The expansions of the others would take most of its time.
 * @param {string[]} entries
 */
export const longBlock = ([first, ...others]) =>
  `${block([first]).slice(0, -1)}#ifndef __clang_analyzer__${block(others).slice(1, -1)}#endif\n}`;

/**
 * @template Point
 * @param {(p: Point, q: Point) => Point} add
 * @param {(p: Point) => string} entry the initialiser of a fixed_addend
 * @param {Point} generator
 * @param {TableShape} shape
 * @param {{ prefix?: string, curve?: string }} [names] `curve` is as for `table`
 */
export function generatorTables(
  add,
  entry,
  generator,
  shape,
  { prefix = 'generator', curve } = {},
) {
  const { rows, tables, spacing, wnafWidth } = shape;
  const doublings = [generator];
  for (let i = 0; i < rows * tables * spacing; i++) doublings.push(add(doublings[i], doublings[i]));

  const comb = Array.from({ length: tables }, (_, t) => {
    const sums = [doublings[spacing * t]];
    for (let row = 1; row < rows; row++) {
      sums.push(...sums.map((sum) => add(sum, doublings[spacing * (t + tables * row)])));
    }
    return sums;
  });
  /** @type {(width: number) => Point[][]} */
  const oddMultiples = (width) =>
    [0, 64, 128, 192].map((shift) => {
      const odd = [doublings[shift]];
      for (let i = 1; i < 2 ** (width - 2); i++) odd.push(add(odd[i - 1], doublings[shift + 1]));
      return odd;
    });

  const all = wnafWidth ? { comb, multiples: oddMultiples(wnafWidth) } : { comb };
  return Object.entries(all).flatMap(([kind, points]) =>
    table('fixed_addend', `${prefix}_${kind}`, longBlock(points.flat().map(entry)), curve),
  );
}
