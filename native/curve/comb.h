/* Fixed-base multiplication by the generator's comb. */
#ifndef FC_CURVE_COMB_H
#define FC_CURVE_COMB_H

#include "curve/comb_shape.h"

#if KERNEL_IS(simd128)
#include "curve/comb_tabulate.h"
DEFINE_LAZY_COMB(generator_comb, COMB_ROWS, COMB_TABLES, COMB_SPACING)
#else
#include FC_GENERATED(tables)
#endif

_Static_assert(COMB_ROWS *COMB_COLUMNS >= ORDER_BITS + 2, "the comb must have room for k + n");
_Static_assert((int)COMB_COLUMNS <= COMB_MOST_COLUMNS, "the comb has too many columns");

#define GENERATOR_COMB_SHAPE ((comb_shape){COMB_ROWS, COMB_TABLES, COMB_SPACING})

/* For a reduced k. */
FC_NOINLINE void multiply_comb(point *r, const scalar *k) {
  comb_run(comb_scan, r, k, generator_comb(), GENERATOR_COMB_SHAPE);
}

FC_NOINLINE void multiply_comb_vartime(point *r, const scalar *k) {
  comb_run(comb_index_vartime, r, k, generator_comb(), GENERATOR_COMB_SHAPE);
}

#endif
