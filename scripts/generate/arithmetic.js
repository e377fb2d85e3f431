// Big-integer arithmetic for the generators: integers modulo a prime, and F_p^2.

/** @typedef {readonly [bigint, bigint]} Fp2 real and imaginary part */

/** @type {(a: bigint, m: bigint) => bigint} */
export const mod = (a, m) => ((a % m) + m) % m;

/** @type {(base: bigint, exponent: bigint, m: bigint) => bigint} */
export function power(base, exponent, m) {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = mod(result * result * (bit === '1' ? base : 1n), m);
  }
  return result;
}

/**
 * The largest integer whose `degree`-th power is at most n.
 * @type {(n: bigint, degree: bigint) => bigint}
 */
export function integerRoot(n, degree) {
  let root = 0n;
  for (let bit = BigInt(n.toString(2).length) / degree; bit >= 0n; bit--) {
    if ((root | (1n << bit)) ** degree <= n) root |= 1n << bit;
  }
  return root;
}

/**
 * F_p[i]/(i^2 + 1).
 * @param {bigint} p a prime that is 3 modulo 4
 */
export function quadraticField(p) {
  /** @type {(re: bigint, im?: bigint) => Fp2} */
  const of = (re, im = 0n) => [mod(re, p), mod(im, p)];
  /** @type {(a: Fp2, b: Fp2) => Fp2} */
  const add = (a, b) => of(a[0] + b[0], a[1] + b[1]);
  /** @type {(a: Fp2, b: Fp2) => Fp2} */
  const sub = (a, b) => of(a[0] - b[0], a[1] - b[1]);
  /** @type {(...factors: Fp2[]) => Fp2} */
  const mul = (...factors) =>
    factors.reduce((a, b) => of(a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]), of(1n));
  /** @type {(a: Fp2, b: Fp2) => Fp2} */
  const div = (a, b) => mul(a, of(b[0], -b[1]), of(power(b[0] ** 2n + b[1] ** 2n, p - 2n, p)));
  /** @type {(a: Fp2, n: number) => Fp2} */
  const pow = (a, n) => mul(...Array(n).fill(a));
  /** @type {(a: Fp2, b: Fp2) => boolean} */
  const equal = (a, b) => a[0] === b[0] && a[1] === b[1];

  /** @type {(a: Fp2) => Fp2 | undefined} */
  function sqrt(a) {
    const size = power(a[0] ** 2n + a[1] ** 2n, (p + 1n) / 4n, p);
    const candidates = [size, -size].map((s) => {
      const re = of(power(((a[0] + s) * (p + 1n)) / 2n, (p + 1n) / 4n, p));
      return add(re, div(of(0n, a[1]), add(re, re)));
    });
    return candidates.find((root) => equal(mul(root, root), a));
  }

  return { p, zero: of(0n), one: of(1n), of, add, sub, mul, div, pow, equal, sqrt };
}

/** @typedef {ReturnType<typeof quadraticField>} Field */

/**
 * Solves a regular linear system, given as rows with the right side last.
 * @param {Field} F
 * @param {Fp2[][]} system
 */
export function solve(F, system) {
  let rows = system;
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows[i].map((entry) => F.div(entry, rows[i][i]));
    if (!F.equal(pivot[i], F.one)) throw new Error('the system needs pivoting');
    rows = rows.map((row, r) =>
      r === i ? pivot : row.map((entry, c) => F.sub(entry, F.mul(row[i], pivot[c]))),
    );
  }
  return rows.map((row) => row[rows.length]);
}
