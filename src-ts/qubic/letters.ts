// Qubic writes seeds, identities, ids and signatures in letters. A seed is a secret, so they are all
// checked with no table, and with no branch before the verdict.
import { CurveError, type CurveErrorCode } from '../errors.js';
import { rangeMask, spaceMask, trimmed } from '../pasted.js';

export interface Spelling {
  code: CurveErrorCode;
  count: number;
  /** The first and the last letter, as in `A-Z`. */
  range: string;
  /** What such a text is when it is all in the other case. */
  lookalike?: string;
}

const CASE_BIT = 0x20;

/** The letters of a text, without the white space around them. */
export function lettersOf(text: string, name: string, spelling: Spelling): string {
  const { code, count, range, lookalike } = spelling;
  const letters = trimmed(text, name);
  const [first, last] = [range.charCodeAt(0), range.charCodeAt(2)];
  let [allRight, allOtherCase, anyOtherCase, anySpace] = [-1, -1, 0, 0];
  for (let i = 0; i < letters.length; i++) {
    const letter = letters.charCodeAt(i);
    const otherCase = rangeMask(letter ^ CASE_BIT, first, last);
    allRight &= rangeMask(letter, first, last);
    allOtherCase &= otherCase;
    anyOtherCase |= otherCase;
    anySpace |= spaceMask(letter);
  }
  if (allRight && letters.length === count) return letters;

  let cause = `must hold only the letters ${range}`;
  if (allRight) cause = `must be ${count} letters long, got ${letters.length}`;
  else if (anySpace) cause += ', but has a space or a line break inside';
  else if (anyOtherCase) {
    const wrongCase = first & CASE_BIT ? 'capitals' : 'lower case';
    cause += allOtherCase
      ? `, but is in ${wrongCase}${lookalike ? `, like ${lookalike}` : ''}`
      : `, but is partly in ${wrongCase}`;
  }
  throw new CurveError(code, `${name} ${cause}`);
}
