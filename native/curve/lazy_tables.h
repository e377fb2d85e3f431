/* The generator's tables, each computed at its first use, for wasm: shipping them would double the
 * bundle. Needs a single thread, and fixed_addends_from in the group law. */
#ifndef FC_CURVE_LAZY_TABLES_H
#define FC_CURVE_LAZY_TABLES_H

#include "curve/multiples.h"

static addend
    table_in_progress[(int)GENERATOR_ENTRIES > COMB_ENTRIES ? GENERATOR_ENTRIES : COMB_ENTRIES];

FC_NOINLINE const fixed_addend *generator_comb(void) {
  static fixed_addend tables[COMB_TABLES][COMB_ENTRIES];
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
      subset_sums(table_in_progress, teeth[t], COMB_ROWS);
      fixed_addends_from(tables[t], table_in_progress, COMB_ENTRIES);
    }
    ready = true;
  }
  return (const fixed_addend *)tables;
}

FC_NOINLINE const fixed_addend *generator_multiples(void) {
  static fixed_addend tables[4][GENERATOR_ENTRIES];
  static bool ready;
  if (!ready) {
    point base;
    point_set_generator(&base);
    for (int j = 0; j < 4; j++) {
      point p = base;
      odd_multiples(table_in_progress, &p, GENERATOR_ENTRIES);
      fixed_addends_from(tables[j], table_in_progress, GENERATOR_ENTRIES);
      point_double_times(&base, j < 3 ? 64 : 0);
    }
    ready = true;
  }
  return (const fixed_addend *)tables;
}

#endif
