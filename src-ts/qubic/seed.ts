// A seed is a secret, so its letters are read by arithmetic, with no table and no branch.
import { requireString } from '../arguments.js';
import { CurveError } from '../errors.js';
import { rangeMask } from '../hex.js';
import type { Bytes } from '../types.js';
import { k12 } from './k12.js';

const SEED_LETTERS = 55;
const SUBSEED_BYTES = 32;

export function subseedOf(seed: string): Bytes {
  requireString(seed, 'seed');
  if (seed.length !== SEED_LETTERS) {
    const message = `seed must be ${SEED_LETTERS} letters long, got ${seed.length}`;
    throw new CurveError('INVALID_SEED', message);
  }
  const digits = new Uint8Array(SEED_LETTERS);
  let allLetters = -1;
  for (let i = 0; i < SEED_LETTERS; i++) {
    const digit = seed.charCodeAt(i) - 0x61;
    digits[i] = digit;
    allLetters &= rangeMask(digit, 0, 25);
  }
  try {
    if (!allLetters) throw new CurveError('INVALID_SEED', 'seed must hold only the letters a-z');
    return k12(digits, SUBSEED_BYTES);
  } finally {
    digits.fill(0);
  }
}
