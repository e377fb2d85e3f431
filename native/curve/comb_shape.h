/* The mLSB-set comb (Faz-Hernandez, Longa and Sanchez, Algorithm 5), in any shape.
 *
 * Table t holds the subset sums of the points 2^(spacing*(t + tables*row)) G, over the rows. The
 * paper calls tables v, spacing e and rows w. */
#ifndef FC_CURVE_COMB_SHAPE_H
#define FC_CURVE_COMB_SHAPE_H

#include "curve/multiples.h"
#include "scalar/recode.h"

/* rows*tables*spacing must exceed the order's bits by 2, which leaves room for k + n. */
typedef struct {
  int rows, tables, spacing;
} comb_shape;

typedef void comb_lookup(fixed_addend *r, const fixed_addend *table, uint32_t entries, column c);

static inline void comb_scan(fixed_addend *r, const fixed_addend *table, uint32_t entries,
                             column c) {
  fixed_addend_select(r, table, entries, c.index, c.negative);
}

static inline void comb_index_vartime(fixed_addend *r, const fixed_addend *table, uint32_t entries,
                                      column c) {
  (void)entries;
  fixed_addend_select(r, table + c.index, 1, 0, c.negative);
}

/* For a reduced k. */
FC_NOINLINE void comb_recode(column *columns, const scalar *k, comb_shape shape) {
  scalar odd;
  scalar_make_odd(&odd, k);
  recode_mlsb(columns, &odd, shape.rows, shape.tables * shape.spacing);
}

/* For a reduced k. */
FC_INLINE_NATIVE void comb_run(comb_lookup *lookup, point *r, const scalar *k,
                               const fixed_addend *tables, comb_shape shape) {
  const uint32_t entries = 1U << (shape.rows - 1);
  fixed_addend entry;
  column columns[COMB_MOST_COLUMNS];
  comb_recode(columns, k, shape);
  point_set_neutral(r);
  for (int i = shape.spacing - 1; i >= 0; i--) {
    for (int t = 0; t < shape.tables; t++) {
      lookup(&entry, tables + (size_t)t * entries, entries, columns[t * shape.spacing + i]);
      point_add_fixed(r, r, &entry);
    }
    if (i > 0) {
      point_double(r, r);
    }
  }
}

#endif
