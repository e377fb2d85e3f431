/* The generator's tables with Z = 1 in every entry, as the lanes read them. Native tables are made
 * so. Wasm computes its own without dividing, to start sooner, and divides only once a batch needs
 * that. */
#ifndef FC_CURVE_EDWARDS_FLAT_TABLES_H
#define FC_CURVE_EDWARDS_FLAT_TABLES_H

#include "curve/comb.h"
#include "curve/wnaf.h"

#if KERNEL_IS(simd128)
FC_NOINLINE void addend_flatten(addend *r, const addend *q) {
  fp2 factors[4];
  fp2x4_get_lane(&factors[0], q, 3);
  fp2_invert(&factors[0], &factors[0]);
  fp2_add(&factors[0], &factors[0], &factors[0]);
  factors[1] = factors[2] = factors[3] = factors[0];
  fp2x4_from_lanes(r, factors);
  fp2x4_mul(r, r, q);
}

FC_NOINLINE const addend *flatten_once(addend *r, const addend *table, int count, bool *ready) {
  for (int i = 0; !*ready && i < count; i++) {
    addend_flatten(&r[i], &table[i]);
  }
  mark_ready(ready);
  return r;
}

static inline const addend *flat_generator_comb(void) {
  enum { COUNT = COMB_TABLES << (COMB_ROWS - 1) };
  static addend flat[COUNT];
  static bool ready;
  return flatten_once(flat, generator_comb(), COUNT, &ready);
}

static inline const addend *flat_generator_multiples(void) {
  enum { COUNT = 4 * GENERATOR_ENTRIES };
  static addend flat[COUNT];
  static bool ready;
  return flatten_once(flat, generator_multiples(), COUNT, &ready);
}
#else
#define flat_generator_comb generator_comb
#define flat_generator_multiples generator_multiples
#endif

#endif
