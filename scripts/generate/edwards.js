// Twisted Edwards curves with a = -1 in affine coordinates.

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
