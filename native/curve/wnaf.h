/* Double-scalar multiplication by interleaved wNAF, for public data.
 *
 * generator_multiples() returns the odd multiples of 2^(64j) G for j = 0..3, for digits of
 * GENERATOR_WIDTH bits. */
#ifndef FC_CURVE_WNAF_H
#define FC_CURVE_WNAF_H

#include "curve/multiples.h"
#include "scalar/recode.h"

/* The width for a point that is used once, and for one whose table is kept. */
enum { ONE_TIME_WIDTH = 4, PREPARED_WIDTH = 6 };

/* k*G plus the sum of parts[j]*P_j, for up to four parts. `multiples` holds 2^(width-2) odd
 * multiples of each P_j in turn. */
FC_NOINLINE void multiply_wnaf_vartime(point *r, const scalar *k, const uint64_t *parts, int count,
                                       const addend *multiples, int width) {
  const fixed_addend *fixed = generator_multiples();
  int8_t fixed_digits[4][WNAF_DIGITS] = {{0}};
  int8_t digits[4][WNAF_DIGITS] = {{0}};
  fixed_addend fixed_negative;
  addend negative;
  for (int j = 0; j < 4; j++) {
    recode_wnaf_vartime(fixed_digits[j], k->word[j], GENERATOR_WIDTH);
    recode_wnaf_vartime(digits[j], j < count ? parts[j] : 0, width);
  }
  point_set_neutral(r);
  for (int i = WNAF_DIGITS - 1; i >= 0; i--) {
    for (int j = 0; j < 4; j++) {
      int digit = (int)digits[j][i];
      if (digit != 0) {
        const addend *entry = &multiples[(j << (width - 2)) + (digit < 0 ? -digit : digit) / 2];
        if (digit < 0) {
          addend_negate(&negative, entry);
          entry = &negative;
        }
        point_add(r, r, entry);
      }
      digit = (int)fixed_digits[j][i];
      if (digit != 0) {
        const fixed_addend *entry =
            &fixed[j * GENERATOR_ENTRIES + (digit < 0 ? -digit : digit) / 2];
        if (digit < 0) {
          fixed_addend_negate(&fixed_negative, entry);
          entry = &fixed_negative;
        }
        point_add_fixed(r, r, entry);
      }
    }
    if (i > 0) {
      point_double(r, r);
    }
  }
}

#endif
