/* The generator's tables, each computed at its first use, for wasm: shipping them would double the
 * bundle. Needs a single thread, and a group law whose fixed addends are ordinary ones. */
#ifndef FC_CURVE_EDWARDS_LAZY_TABLES_H
#define FC_CURVE_EDWARDS_LAZY_TABLES_H

#include "curve/edwards/points.h"

static inline void point_set_generator(point *r) {
  const affine generator = {GENERATOR[0], GENERATOR[1]};
  point_from_affine(r, &generator);
}

FC_NOINLINE const fixed_addend *generator_comb(void) {
  static addend tables[COMB_TABLES][COMB_ENTRIES];
  static bool ready;
  if (!ready) {
    static point teeth[COMB_TABLES][COMB_ROWS];
    point p;
    point_set_generator(&p);
    for (int i = 0; i < COMB_TABLES * COMB_ROWS; i++) {
      teeth[i % COMB_TABLES][i / COMB_TABLES] = p;
      point_double_times(&p, COMB_SPACING);
    }
    for (int t = 0; t < COMB_TABLES; t++) {
      subset_sums(tables[t], teeth[t], COMB_ROWS);
    }
    ready = true;
  }
  return (const addend *)tables;
}

FC_NOINLINE const fixed_addend *generator_multiples(void) {
  static addend tables[4][GENERATOR_ENTRIES];
  static bool ready;
  if (!ready) {
    point base;
    point_set_generator(&base);
    for (int j = 0; j < 4; j++) {
      point p = base;
      odd_multiples(tables[j], &p, GENERATOR_ENTRIES);
      point_double_times(&base, j < 3 ? 64 : 0);
    }
    ready = true;
  }
  return (const addend *)tables;
}

#endif
