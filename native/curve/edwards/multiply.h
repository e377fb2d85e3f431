/* The three scalar multiplications, over any group law and any four-dimensional decomposition.
 *
 * The curve defines the shape of its generator's tables, and generator_comb() and
 * generator_multiples(), which return them:
 *   comb       COMB_TABLES tables of subset sums. Table t is made from the points
 *              2^(COMB_SPACING*t + COMB_COLUMNS*row) G for COMB_ROWS rows.
 *   multiples  the odd multiples of 2^(64j) G for j = 0..3, for digits of GENERATOR_WIDTH bits. */
#ifndef FC_CURVE_EDWARDS_MULTIPLY_H
#define FC_CURVE_EDWARDS_MULTIPLY_H

#include "curve/edwards/points.h"
#include "scalar/recode.h"

/* Variable base by GLV-SAC: the sum of parts[j]*images[j], where parts[0] is odd. */
FC_NOINLINE void multiply_sac(point *r, const point images[4], const uint64_t parts[4]) {
  addend table[8];
  addend entry;
  column columns[SAC_COLUMNS];
  recode_sac(columns, parts);
  subset_sums(table, images, 4);
  point_set_neutral(r);
  for (int i = SAC_COLUMNS - 1; i >= 0; i--) {
    addend_select(&entry, table, 8, columns[i].index, columns[i].negative);
    if (i < SAC_COLUMNS - 1) {
      point_double(r, r);
    }
    point_add(r, r, &entry);
  }
}

_Static_assert(COMB_ROWS *COMB_COLUMNS >= ORDER_BITS + 2, "the comb must have room for k + n");

/* Fixed base by the mLSB-set comb, for a reduced k. */
FC_NOINLINE void multiply_comb(point *r, const scalar *k) {
  const fixed_addend *tables = generator_comb();
  fixed_addend entry;
  column columns[COMB_COLUMNS];
  scalar odd;
  scalar_make_odd(&odd, k);
  recode_mlsb(columns, &odd, COMB_ROWS, COMB_COLUMNS);
  point_set_neutral(r);
  for (int i = COMB_SPACING - 1; i >= 0; i--) {
    for (size_t t = 0; t < COMB_TABLES; t++) {
      column c = columns[t * COMB_SPACING + (size_t)i];
      fixed_addend_select(&entry, tables + t * COMB_ENTRIES, COMB_ENTRIES, c.index, c.negative);
      point_add_fixed(r, r, &entry);
    }
    if (i > 0) {
      point_double(r, r);
    }
  }
}

/* Double scalar by interleaved wNAF: k*G plus the sum of parts[j]*P_j. `multiples` holds
 * 2^(width-2) odd multiples of each P_j in turn. */
FC_NOINLINE void multiply_wnaf_vartime(point *r, const scalar *k, const uint64_t parts[4],
                                       const addend *multiples, int width) {
  const fixed_addend *fixed = generator_multiples();
  int8_t fixed_digits[4][WNAF_DIGITS] = {{0}};
  int8_t digits[4][WNAF_DIGITS] = {{0}};
  fixed_addend fixed_negative;
  addend negative;
  for (int j = 0; j < 4; j++) {
    recode_wnaf_vartime(fixed_digits[j], k->word[j], GENERATOR_WIDTH);
    recode_wnaf_vartime(digits[j], parts[j], width);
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
