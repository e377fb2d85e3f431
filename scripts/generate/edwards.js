// Twisted Edwards curves with a = -1 in affine coordinates.
import { fp2Words } from './c-text.js';

/** @typedef {import('./arithmetic.js').Fp2} Fp2 */
/** @typedef {{ x: Fp2, y: Fp2 }} Point */

/**
 * @param {import('./arithmetic.js').Field} F
 * @param {Fp2} d
 */
export function edwardsCurve(F, d) {
  const neutral = { x: F.zero, y: F.one };

  /** @type {(p: Point, q: Point) => Point} */
  function add(p, q) {
    const t = F.mul(d, p.x, p.y, q.x, q.y);
    return {
      x: F.div(F.add(F.mul(p.x, q.y), F.mul(p.y, q.x)), F.add(F.one, t)),
      y: F.div(F.add(F.mul(p.y, q.y), F.mul(p.x, q.x)), F.sub(F.one, t)),
    };
  }

  /** @type {(k: bigint, p: Point) => Point} */
  const multiply = (k, p) =>
    [...k.toString(2)].reduce(
      (sum, bit) => (bit === '1' ? add(add(sum, sum), p) : add(sum, sum)),
      neutral,
    );

  /** @type {(y: Fp2) => Point | undefined} */
  function lift(y) {
    const x = F.sqrt(F.div(F.sub(F.mul(y, y), F.one), F.add(F.mul(d, y, y), F.one)));
    return x && { x, y };
  }

  return { F, d, add, multiply, lift };
}

/** @typedef {ReturnType<typeof edwardsCurve>} Curve */

/**
 * The initialiser of a fixed_addend.
 * @param {Curve} curve
 * @param {Point} point
 */
export function fixedAddend({ F, d }, { x, y }) {
  const parts = [F.add(y, x), F.sub(y, x), F.mul(F.of(2n), d, x, y)];
  return `FIXED_ADDEND(${parts.map(fp2Words).join(',\n             ')})`;
}

/**
 * Four elements in the balanced limbs of field/p127/simd128.h.
 * @param {Fp2[]} lanes
 */
export function laneLimbs(lanes) {
  /** @type {(i: number) => number} */
  const start = (i) => Math.ceil((127 * i) / 10);
  const rests = lanes.flat();
  const limbs = Array.from({ length: 10 }, (_, i) =>
    rests.map((rest, part) => {
      const width = start(i + 1) - start(i);
      const limb = BigInt.asIntN(width, rest);
      rests[part] = (rest - limb) >> BigInt(width);
      return limb;
    }),
  );
  limbs[0] = limbs[0].map((limb, part) => limb + rests[part]);
  return limbs;
}
