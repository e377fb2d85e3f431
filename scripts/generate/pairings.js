// The functions whose values are the Tate pairings in native/curve/fourq/subgroup.h.
import { solve } from './arithmetic.js';

/** @typedef {import('./arithmetic.js').Fp2} Fp2 */
/** @typedef {import('./edwards.js').Curve} Curve */
/** @typedef {import('./edwards.js').Point} Point */

/**
 * A function with divisor order*(T) - order*(O), at P, by Miller's recurrence on the Montgomery
 * form (u, v) = ((1 + y)/(1 - y), u/x).
 * @type {(curve: Curve, torsion: Point, order: number, at: Point) => Fp2}
 */
function millerValue({ F, add }, torsion, order, at) {
  /** @param {Point} point */
  const montgomery = ({ x, y }) => {
    const u = F.div(F.add(F.one, y), F.sub(F.one, y));
    return { u, v: F.div(u, x) };
  };
  const t = montgomery(torsion);
  const p = montgomery(at);
  let value = F.sub(p.u, t.u); // the last step's line is the vertical through T
  let multiple = torsion;
  for (let i = 2; i < order; i++) {
    // The line through T and (i - 1)T also passes -iT, which gives the slope of a tangent too.
    const before = montgomery(multiple);
    multiple = add(multiple, torsion);
    const next = montgomery(multiple);
    const slope = F.equal(next.u, t.u)
      ? F.div(F.sub(before.v, t.v), F.sub(before.u, t.u))
      : F.div(F.add(next.v, t.v), F.sub(t.u, next.u));
    const line = F.sub(F.sub(p.v, t.v), F.mul(slope, F.sub(p.u, t.u)));
    value = F.div(F.mul(value, line), F.sub(p.u, next.u));
  }
  return value;
}

/**
 * The coefficients of A and then B, highest first, such that (x A(y) + B(y))/(x (1 - y)^degree) is
 * that function, scaled to be 1 at the generator. They are interpolated at multiples of it.
 * @type {(curve: Curve, generator: Point, torsion: Point, order: number) => Fp2[]}
 */
export function pairingCoefficients(curve, generator, torsion, order) {
  const { F } = curve;
  const degree = Math.floor(order / 2);
  const scale = millerValue(curve, torsion, order, generator);
  const system = Array.from({ length: 2 * degree + 2 }, (_, i) => {
    const p = curve.multiply(BigInt(i + 1), generator);
    const powers = Array.from({ length: degree + 1 }, (_, j) => F.pow(p.y, degree - j));
    const value = F.div(millerValue(curve, torsion, order, p), scale);
    const numerator = F.mul(value, p.x, F.pow(F.sub(F.one, p.y), degree));
    return [...powers.map((y) => F.mul(p.x, y)), ...powers, numerator];
  });
  return solve(F, system);
}

/**
 * The first point `multiplier` times (x, y + i), for y = 2, 3, ..., that `wanted` accepts.
 * @type {(curve: Curve, multiplier: bigint, wanted: (point: Point) => boolean) => Point}
 */
export function findTorsion(curve, multiplier, wanted) {
  for (let y = 2n; ; y++) {
    const point = curve.lift(curve.F.of(y, 1n));
    const torsion = point && curve.multiply(multiplier, point);
    if (torsion && wanted(torsion)) return torsion;
  }
}
