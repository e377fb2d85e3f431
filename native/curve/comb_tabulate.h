/* Computes a point's comb. */
#ifndef FC_CURVE_COMB_TABULATE_H
#define FC_CURVE_COMB_TABULATE_H

#include "curve/comb_shape.h"

/* It overwrites `p`. `sums` is room for one table. Until a table is made, its memory holds the points
 * that it is made of. */
FC_NOINLINE void comb_fill(fixed_addend *tables, comb_shape shape, point *p, addend *sums) {
  const size_t entries = (size_t)1 << (shape.rows - 1);
  for (int row = 0; row < shape.rows; row++) {
    for (int t = 0; t < shape.tables; t++) {
      copy_bytes((point *)&tables[(size_t)t * entries] + row, p, sizeof *p);
      point_double_times(p, shape.spacing);
    }
  }
  for (int t = 0; t < shape.tables; t++, tables += entries) {
    subset_sums(sums, (const point *)tables, shape.rows);
    fixed_addends_from(tables, sums, (int)entries);
  }
}

/* A comb of the generator that is computed at its first use, for wasm: shipping tables would double
 * the bundle. Needs a single thread. */
#define DEFINE_LAZY_COMB(name, rows, count, spacing)                                               \
  FC_NOINLINE const fixed_addend *name(void) {                                                     \
    static fixed_addend tables[(count) << ((rows) - 1)];                                           \
    static bool ready;                                                                             \
    if (!ready) {                                                                                  \
      static addend sums[1 << ((rows) - 1)];                                                       \
      point generator;                                                                             \
      point_set_generator(&generator);                                                             \
      comb_fill(tables, (comb_shape){rows, count, spacing}, &generator, sums);                     \
      mark_ready(&ready);                                                                          \
    }                                                                                              \
    return tables;                                                                                 \
  }

#endif
