// The bounds that native/asm/x64 states, and that its callers rely on.
import { Int } from '../../values.js';
import { X64 } from '../machine/x64.js';
import { CHAIN_CLAIMS, P331_CLAIMS } from './e331.js';
import { fp2Claims, fpClaims, wordsOf } from './fields.js';
import {
  addition,
  differences,
  double,
  elementsOf,
  fp2Products,
  fp2Squares,
  sums,
} from './formulas.js';
import {
  inLimbs,
  inWords,
  largestPairs,
  limitsIn,
  multiple,
  primeOf,
  reducedLimbs,
  STARTS_25_4,
  values,
} from './layouts.js';

// x4.inc
const EXCESS = [0n, 2n ** 11n];
const MAX_FACTOR = 7;
const REDUCED = {
  fourq: reducedLimbs(STARTS_25_4, 127, { 1: EXCESS }),
  ted127: reducedLimbs(STARTS_25_4, 127, { 4: EXCESS }),
};

/** What fp2x4_get_lane accepts, and what the products of field/p127/batch/avx2.h leave. */
const EITHER = reducedLimbs(STARTS_25_4, 127, { 1: EXCESS, 4: EXCESS });

const fourLanes = (curve, limbs) =>
  values(
    inLimbs(primeOf(curve), STARTS_25_4, (i, j) => 32 * j + 4 * i),
    [8, limbs],
  );

/** A formula of serial.h on points (X, Y, T, Z). */
const onLanes = (formula) => (point, addend) => {
  const [x, y, t, z] = elementsOf(point);
  const r = elementsOf(formula([x, y, z, t, [Int.of(1n), Int.of(0n)]].flat(), addend));
  return [r[0], r[1], fp2Products(r[3], r[4]), r[2]].flat();
};

function mixAndMultiply(point, factors) {
  const [x, y, t, z] = elementsOf(point);
  return fp2Products([sums(y, x), differences(y, x), t, z].flat(), factors);
}

function groupClaims(curve) {
  const point = fourLanes(curve, EITHER);
  const addend = fourLanes(curve, multiple(1, EITHER));
  return [
    { routine: 'double', inputs: [point], nested: true, formula: onLanes(double) },
    { routine: 'add', inputs: [point, addend], nested: true, formula: onLanes(addition) },
    { routine: 'mix_and_multiply', inputs: [point, addend], formula: mixAndMultiply },
  ].map((claim) => ({ ...claim, output: fourLanes(curve, REDUCED[curve]) }));
}

function batchClaims(curve) {
  const { FP_MAX_MULTIPLE } = limitsIn('field/p127/batch/avx2_limbs.h');
  const squared = Math.floor(Math.sqrt(FP_MAX_MULTIPLE / 2));
  const factor = (m) => fourLanes(curve, multiple(m, EITHER));
  return [
    ...largestPairs(MAX_FACTOR, FP_MAX_MULTIPLE).map((pair) => ({
      routine: 'x4_mul',
      detail: `multiples ${pair}`,
      inputs: pair.map(factor),
      formula: fp2Products,
    })),
    { routine: 'x4_square', inputs: [factor(squared)], formula: fp2Squares },
  ].map((claim) => ({ ...claim, output: fourLanes(curve, REDUCED[curve]) }));
}

function fieldClaims(curve, factorBits) {
  const words = wordsOf(curve, 64);
  const factor = inWords(primeOf(curve), 64, factorBits, 1);
  return [...fpClaims(words(1), factor), ...fp2Claims(words(2))];
}

export const X64_FILES = [
  ...['fourq', 'ted127'].map((curve) => ({
    file: `${curve}.S`,
    prefix: `fc_${curve}_x64_`,
    claims: [...groupClaims(curve), ...batchClaims(curve)],
    moves: ['select'],
  })),
  { file: 'e331.S', prefix: 'fc_e331_x64_', claims: CHAIN_CLAIMS },
  { file: 'fourq_field.S', prefix: 'fc_fourq_x64_', claims: fieldClaims('fourq', 127) },
  // Its loop of squares keeps a value of up to 128 bits.
  { file: 'ted127_field.S', prefix: 'fc_ted127_x64_', claims: fieldClaims('ted127', 128) },
  { file: 'e331_field.S', prefix: 'fc_p331_x64_', claims: P331_CLAIMS, moves: ['swap'] },
].map((entry) => ({ ...entry, set: X64, file: `x64/${entry.file}` }));
