/* The generator's comb, computed at its first use, for wasm: shipping tables would double the
 * bundle. Needs a single thread, and fixed_addends_from in the group law. */
#ifndef FC_CURVE_LAZY_COMB_H
#define FC_CURVE_LAZY_COMB_H

#include "curve/multiples.h"

FC_NOINLINE const fixed_addend *generator_comb(void) {
  static fixed_addend tables[COMB_TABLES][COMB_ENTRIES];
  static bool ready;
  if (!ready) {
    static addend sums[COMB_ENTRIES];
    static point teeth[COMB_TABLES][COMB_ROWS];
    point p;
    point_set_generator(&p);
    for (int i = 0; i < COMB_TABLES * COMB_ROWS; i++) {
      teeth[i % COMB_TABLES][i / COMB_TABLES] = p;
      point_double_times(&p, COMB_SPACING);
    }
    for (int t = 0; t < COMB_TABLES; t++) {
      subset_sums(sums, teeth[t], COMB_ROWS);
      fixed_addends_from(tables[t], sums, COMB_ENTRIES);
    }
    ready = true;
  }
  return (const fixed_addend *)tables;
}

#endif
