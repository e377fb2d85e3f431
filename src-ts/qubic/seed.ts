// A seed is a secret, so its letters are made and read by arithmetic, with no table and no branch.
import { temporary } from '../backend/core.js';
import { secretBytes } from '../backend/slots.js';
import { withCore } from '../curves/fourq.js';
import { rangeMask } from '../pasted.js';
import { fillRandom } from '../schemes/random.js';
import type { Bytes } from '../types.js';
import { hashInto } from './k12.js';
import { lettersOf, type Spelling } from './letters.js';
import { BYTES } from './schemes.js';

const SEED: Spelling = { code: 'INVALID_SEED', count: 55, range: 'a-z' };
const A = 0x61;

/** 55 uniformly random letters. They are the whole secret of a wallet. */
export function generateSeed(): string {
  return withCore(() => {
    const random = temporary(128);
    const letters = temporary(SEED.count);
    // Five bits are a letter, or are overwritten. The time shows only how many were overwritten.
    for (let i = 0, count = 0; count < SEED.count; i = (i + 1) % random.length) {
      if (i === 0) fillRandom(random);
      const digit = (random[i] as number) & 31;
      letters[count] = A + digit;
      count -= rangeMask(digit, 0, 25);
    }
    return String.fromCharCode(...letters);
  });
}

/** The subseed is the hash of the seed's letters as 0 to 25. The private key is its hash. */
export function secretsOf(seed: string): { subseed: Bytes; privateKey: Bytes } {
  const letters = lettersOf(seed, 'seed', SEED);
  return withCore((core) => {
    const digits = temporary(SEED.count);
    for (let i = 0; i < SEED.count; i++) digits[i] = letters.charCodeAt(i) - A;
    const subseed = hashInto(core, secretBytes(BYTES), digits, SEED.count);
    const privateKey = hashInto(core, secretBytes(BYTES), subseed, BYTES);
    return { subseed, privateKey };
  });
}
