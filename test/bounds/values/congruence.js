import { definition, latestAtom, ONE, settled, substitute, term } from './forms.js';
import { Int } from './integers.js';
import { tightRange } from './ranges.js';

/** An atom's replacement: its definition, or its value if it turns out to have only one. */
function unfold(atom) {
  const form = definition(atom);
  if (form) return form;
  const [low, high] = tightRange(term(atom));
  return low === high ? term(ONE, low) : undefined;
}

/**
 * Writes a - b in inputs and quotients, modulo `modulus` (0n for equality), and returns the terms that
 * are left, as text. A quotient among them stands for bits that were lost.
 */
export function residue(a, b, modulus) {
  const form = new Map(Int.of(a).sub(b).form);
  for (let before = Infinity; ; ) {
    for (const [monomial, c] of modulus ? form : []) if (c % modulus === 0n) form.delete(monomial);
    const atom = latestAtom(
      form,
      ({ id, division, equals }) => id < before && (division || equals),
    );
    if (!atom) break;
    const replacement = unfold(atom);
    while (replacement && substitute(form, atom, replacement));
    before = atom.id;
  }
  return [...settled(form)]
    .filter(([, c]) => !modulus || c % modulus !== 0n)
    .map(([{ atoms }, c]) => [c, ...atoms.map((atom) => atom.name)].join(' * '));
}

/** True if a = b modulo `modulus` is shown for all inputs. */
export const congruent = (a, b, modulus) => residue(a, b, modulus).length === 0;
