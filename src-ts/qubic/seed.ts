// A seed is a secret, so its letters are read by arithmetic, with no table and no branch.
import { requireString } from '../arguments.js';
import { temporary } from '../backend/core.js';
import { secretBytes } from '../backend/slots.js';
import { withCore } from '../curves/fourq.js';
import { CurveError } from '../errors.js';
import { rangeMask } from '../hex.js';
import type { Bytes } from '../types.js';
import { hashInto } from './k12.js';

const SEED_LETTERS = 55;
const SECRET_BYTES = 32;

/** The subseed is the hash of the seed's letters as 0 to 25. The private key is its hash. */
export function secretsOf(seed: string): { subseed: Bytes; privateKey: Bytes } {
  requireString(seed, 'seed');
  if (seed.length !== SEED_LETTERS) {
    const message = `seed must be ${SEED_LETTERS} letters long, got ${seed.length}`;
    throw new CurveError('INVALID_SEED', message);
  }
  return withCore((core) => {
    const digits = temporary(SEED_LETTERS);
    let allLetters = -1;
    for (let i = 0; i < SEED_LETTERS; i++) {
      const digit = seed.charCodeAt(i) - 0x61;
      digits[i] = digit;
      allLetters &= rangeMask(digit, 0, 25);
    }
    if (!allLetters) throw new CurveError('INVALID_SEED', 'seed must hold only the letters a-z');
    const subseed = hashInto(core, secretBytes(SECRET_BYTES), digits, SEED_LETTERS);
    const privateKey = hashInto(core, secretBytes(SECRET_BYTES), subseed, SECRET_BYTES);
    return { subseed, privateKey };
  });
}
