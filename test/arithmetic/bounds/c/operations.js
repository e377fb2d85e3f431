// The contracts that the kernels have in common. An element type has `reduced` and `multiple(m)`.
import { readFileSync } from 'node:fs';
import { inRoot } from '../../../../scripts/lib/project.js';
import { Int } from '../values.js';
import { expectCongruent, gives, lanesOf, takes } from './contracts.js';
import { bit, digits, limbs, times, upTo } from './types.js';

export const IN_ASSEMBLY = 'the proofs of the assembly';

/** Proofs follow the path on which input is accepted. A refusal only skips code, or sets a status. */
export const ACCEPTING = { name: 'ct_declassify', assumed: 'no proof', model: () => 1n };

export const assumed = (where, contracts) =>
  contracts.map((contract) => ({ ...contract, assumed: where }));

/** Reads the limits that the headers of a tree state, so that a proof follows them. */
export const statedIn = (tree) => (file, name) =>
  Number(readFileSync(inRoot(`${tree}/field/${file}`), 'utf8').match(`${name} = (\\d+)`)[1]);

export const elements = (layout, reduced) => ({
  layout,
  lanes: layout.lanes ?? 1,
  reduced: limbs({ ...layout, ranges: reduced }),
  multiple: (m) => limbs({ ...layout, ranges: times(m, reduced) }),
});

/** Integers below 2^127 in two words. */
export const words = (layout) =>
  limbs({ bits: 64, starts: [0, 64], ranges: digits([0, 64], 127), ...layout });

export const lanewise =
  (operation) =>
  (...operands) =>
    operands[0].map((_, lane) => operation(...operands.map((operand) => operand[lane])));

const ZERO = Int.of(0n);
export const SAME = (a) => a;
export const SUM = lanewise(([a, b], [c, d]) => [a.add(c), b.add(d)]);
export const DIFFERENCE = lanewise(([a, b], [c, d]) => [a.sub(c), b.sub(d)]);
export const PRODUCT = lanewise(([a, b], [c, d]) => [
  a.mul(c).sub(b.mul(d)),
  a.mul(d).add(b.mul(c)),
]);
export const SQUARE = (a) => PRODUCT(a, a);

export const operation = (name, meaning, result, ...operands) => ({
  name,
  meaning,
  args: [gives(result), ...operands.map(takes)],
});

export const withArgs = (contract, ...more) => ({ ...contract, args: [...contract.args, ...more] });

export const inline = (contracts) => contracts.map((contract) => ({ ...contract, inline: true }));

/** The largest pairs of multiples up to `each` whose product is at most `most`. */
export function factorPairs(most, each = most) {
  const partner = (m) => (m > each ? 0 : Math.min(each, Math.floor(most / m)));
  return upTo(each + 1)
    .filter((m) => m > 0 && partner(m) > partner(m + 1))
    .map((m) => [m, partner(m)]);
}

export const products = (name, type, pairs) =>
  pairs.map(([m, n]) => operation(name, PRODUCT, type.reduced, type.multiple(m), type.multiple(n)));

export const square = (name, type, m) => operation(name, SQUARE, type.reduced, type.multiple(m));

/** Sums, differences, negation and selection, for the multiples m and n. */
export function linear(prefix, type, m, n) {
  const [a, b, sum, larger] = [m, n, m + n, Math.max(m, n)].map(type.multiple);
  const selection = (first) => {
    const masks = upTo(type.lanes).map((lane) => -((first + lane) % 2));
    return {
      name: `${prefix}_select`,
      args: [gives(larger), lanesOf(64, masks), takes(a), takes(b)],
      meaning: (x, y) => masks.map((mask, lane) => (mask ? x : y)[lane]),
    };
  };
  return [
    operation(`${prefix}_add`, SUM, sum, a, b),
    operation(`${prefix}_sub`, DIFFERENCE, sum, a, b),
    operation(
      `${prefix}_neg`,
      lanewise((parts) => parts.map((x) => x.neg())),
      a,
      a,
    ),
    selection(0),
    selection(1),
  ];
}

/** The ways between an fp2 and its parts. */
export const partsOf = (fp, fp2, joined = fp2) => [
  operation(
    'fp2_real',
    lanewise(([re]) => [re, ZERO]),
    fp,
    fp2,
  ),
  operation(
    'fp2_imaginary',
    lanewise(([, im]) => [im, ZERO]),
    fp,
    fp2,
  ),
  operation(
    'fp2_from_parts',
    lanewise(([re], [im]) => [re, im]),
    joined,
    fp,
    fp,
  ),
  operation(
    'fp2_conjugate',
    lanewise(([re, im]) => [re, im.neg()]),
    fp2,
    fp2,
  ),
];

/** The ways to and from words. */
export function conversions(p, loaded, largest) {
  const layout = { lanes: largest.lanes, index: (lane, _, i) => i * largest.lanes + lane };
  return [
    operation('fp_from_words', SAME, loaded, words(layout)),
    { ...operation('fp_to_words', SAME, words({ ...layout, below: p }), largest), byCases: true },
  ];
}

/** The ways between four elements and an fp2x4. */
export const fourLanes = (fp2x4, operand, reduced, source = fp2x4) => [
  { name: 'fp2x4_from_lanes', meaning: SAME, args: [gives(fp2x4), takes(operand)] },
  ...upTo(4).map((lane) =>
    withArgs(
      operation('fp2x4_get_lane', (a) => [a[lane]], reduced, source),
      BigInt(lane),
    ),
  ),
];

/**
 * fp_square_times for any count, by induction. Without a `step`, the state of the loop is its result,
 * which is an operand again. Otherwise the function `step` leaves a `state` in its first argument. That
 * is checked, and widened to the whole type, so that the second round stands for all that follow.
 */
export function squarings(type, m, step, state = type.reduced) {
  const contract = square('fp_square_times', type, m);
  if (!step) return withArgs(contract, 1n);
  const setUp = (machine, [operand], p) => {
    let current = operand;
    let rounds = 0;
    machine.hooks[step] = ([pointer], run) => {
      run();
      if (++rounds > 2) return;
      const misfit = state.misfit(pointer);
      if (misfit) throw new Error(`after a squaring, ${misfit}`);
      expectCongruent(state.values(pointer), SQUARE(current), p);
      state.fill(pointer, `round ${rounds}`);
      current = state.values(pointer);
    };
    return () => (rounds >= 2 ? current : []);
  };
  return { ...withArgs(contract, 2n), setUp };
}

export const prime = (offset) => bit(127) - BigInt(offset);
