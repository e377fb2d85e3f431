// Congruences of several products in a row, whose polynomials are too large to multiply out.
//
// A result is a polynomial in the inputs and in one free atom of each division. It is right if that
// polynomial equals the formula's modulo p, which is tested at a random point of F_p. This samples no
// inputs: a carry that is lost once in 2^100 calls gets a random value like any other atom. Unequal
// polynomials of degree d agree with the chance d/p.
import { randomBytes } from 'node:crypto';
import { invert, mod, readInteger } from '../../model/integers.js';
import { rangeOfForm } from '../values/forms.js';
import { Int } from '../values.js';

/** A case may leave a quotient only one value, through the atoms that it was made of before. */
function settle({ dividend, shift, quotient }) {
  const [least, most] = rangeOfForm(dividend).map((end) => end >> shift);
  if (least === most) Object.assign(quotient, { low: least, high: most });
}

export class Fingerprints {
  #atoms = new Map();
  #inverses = new Map();

  constructor(p) {
    this.p = p;
  }

  of(int) {
    return this.#ofForm(Int.of(int).form);
  }

  /** Gives a new input the fingerprint of what another proof has shown it to be congruent to. */
  assign(input, value) {
    const [atom] = input.form.keys();
    this.#atoms.set(atom, mod(value, this.p));
  }

  #ofForm(form) {
    let sum = 0n;
    for (const [{ atoms }, c] of form) sum += atoms.reduce((x, atom) => x * this.#ofAtom(atom), c);
    return mod(sum, this.p);
  }

  #ofAtom(atom) {
    if (!this.#atoms.has(atom)) this.#atoms.set(atom, this.#evaluate(atom));
    return this.#atoms.get(atom);
  }

  #evaluate(atom) {
    if (atom.low === atom.high) return atom.low;
    if (atom.equals) return this.#ofForm(atom.equals);
    if (!atom.division) return this.#random();
    const { shift, quotient, remainder } = atom.division;
    const dividend = this.#ofForm(atom.division.dividend);
    settle(atom.division);
    if (quotient.low === quotient.high) {
      return atom === quotient ? atom.low : dividend - (quotient.low << shift);
    }
    if (atom === remainder) return this.#random();
    if (!this.#inverses.has(shift)) this.#inverses.set(shift, invert(1n << shift, this.p));
    return ((dividend - this.#ofAtom(remainder)) * this.#inverses.get(shift)) % this.p;
  }

  #random() {
    return readInteger(randomBytes(64)) % this.p;
  }
}
