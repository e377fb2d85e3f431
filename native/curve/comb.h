/* Fixed-base multiplication by the mLSB-set comb.
 *
 * generator_comb() returns COMB_TABLES tables of subset sums. Table t is made from the points
 * 2^(COMB_SPACING*t + COMB_COLUMNS*row) G, for COMB_ROWS rows. */
#ifndef FC_CURVE_COMB_H
#define FC_CURVE_COMB_H

#include "curve/multiples.h"
#include "scalar/recode.h"

_Static_assert(COMB_ROWS *COMB_COLUMNS >= ORDER_BITS + 2, "the comb must have room for k + n");

/* For a reduced k. */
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

#endif
