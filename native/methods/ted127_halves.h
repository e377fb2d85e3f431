/* Ted127's decomposition of a scalar in two dimensions, by Psi alone.
 *
 * Psi multiplies by a root of -1, so with r = a^2 + b^2 the vectors (a, b) and (b, -a) are a basis of
 * the pairs that give the neutral. The generated constants have the one with an odd start first. */
#ifndef FC_METHODS_TED127_HALVES_H
#define FC_METHODS_TED127_HALVES_H

#include "generated/ted127/halves.h"
#include "scalar/recode.h"

/* Splits a reduced k, such that k*P = r[0]*P + r[1]*Psi(P) with an odd r[0].
 *
 * Each quotient is off by less than 1 + 2^-5, the first even if it is raised to make r[0] odd. As
 * a + b < 2^126, both parts are then below 2^126.1 in size, and fit recode_sac's 128 columns. */
FC_NOINLINE void decompose_in_two(sub_scalar r[2], const scalar *k) {
  r[0] = (sub_scalar){{k->word[0], k->word[1]}};
  r[1] = (sub_scalar){{0}};
  for (int row = 0; row < 2; row++) {
    uint64_t scaled[7];
    uint64_t *quotient = &scaled[4];
    words_multiply(scaled, k->word, 4, HALVES_ROUNDING[row], 3);
    uint64_t raise = row == 0 ? ~(k->word[0] ^ quotient[0]) & 1 : 0;
    quotient[0] = add_carry(quotient[0], 0, &raise);
    quotient[1] += raise;
    for (int j = 0; j < 2; j++) {
      uint64_t product[4];
      uint64_t carry = 0;
      words_multiply(product, quotient, 2, HALVES_NEGATED_BASIS[row][j], 2);
      r[j].word[0] = add_carry(r[j].word[0], product[0], &carry);
      r[j].word[1] += product[1] + carry;
    }
  }
}

#endif
