/* Fixed-base multiplication by the mLSB-set comb.
 *
 * generator_comb() returns COMB_TABLES tables of subset sums. Table t is made from the points
 * 2^(COMB_SPACING*t + COMB_COLUMNS*row) G, for COMB_ROWS rows. */
#ifndef FC_CURVE_COMB_H
#define FC_CURVE_COMB_H

#include "curve/multiples.h"
#include "scalar/recode.h"

_Static_assert(COMB_ROWS *COMB_COLUMNS >= ORDER_BITS + 2, "the comb must have room for k + n");

typedef void comb_lookup(fixed_addend *r, const fixed_addend *table, column c);

static inline void comb_scan(fixed_addend *r, const fixed_addend *table, column c) {
  fixed_addend_select(r, table, COMB_ENTRIES, c.index, c.negative);
}

static inline void comb_index_vartime(fixed_addend *r, const fixed_addend *table, column c) {
  fixed_addend_select(r, table + c.index, 1, 0, c.negative);
}

FC_INLINE void comb_run(comb_lookup *lookup, point *r, const scalar *k) {
  const fixed_addend *tables = generator_comb();
  fixed_addend entry;
  column columns[COMB_COLUMNS];
  scalar odd;
  scalar_make_odd(&odd, k);
  recode_mlsb(columns, &odd, COMB_ROWS, COMB_COLUMNS);
  point_set_neutral(r);
  for (int i = COMB_SPACING - 1; i >= 0; i--) {
    for (size_t t = 0; t < COMB_TABLES; t++) {
      lookup(&entry, tables + t * COMB_ENTRIES, columns[t * COMB_SPACING + (size_t)i]);
      point_add_fixed(r, r, &entry);
    }
    if (i > 0) {
      point_double(r, r);
    }
  }
}

/* For a reduced k. */
FC_NOINLINE void multiply_comb(point *r, const scalar *k) {
  comb_run(comb_scan, r, k);
}

FC_NOINLINE void multiply_comb_vartime(point *r, const scalar *k) {
  comb_run(comb_index_vartime, r, k);
}

#endif
