/* The tables of base_lanes.h, computed at their first use like comb_tabulate.h. */
#ifndef FC_CURVE_GLS254_LAZY_WINDOWS_H
#define FC_CURVE_GLS254_LAZY_WINDOWS_H

#include "curve/multiples.h"

/* In the lanes, a point has x = B Z^2/T and lambda = S/T + u^2. */
FC_NOINLINE void window_fill(fixed_addend *r, const point *base) {
  addend odd[WINDOW_ENTRIES];
  gf254 divisors[WINDOW_ENTRIES];
  gf254 inverses[WINDOW_ENTRIES];
  point p = *base;
  odd_multiples(odd, &p, WINDOW_ENTRIES);
  for (int i = 0; i < WINDOW_ENTRIES; i++) {
    divisors[i] = odd[i].t;
  }
  invert_all(inverses, divisors, WINDOW_ENTRIES);
  for (int i = 0; i < WINDOW_ENTRIES; i++) {
    const gf254 x = gf254_mul(times_b(gf254_square(odd[i].z)), inverses[i]);
    const gf254 lambda = gf254_add3(gf254_mul(odd[i].s, inverses[i]), GF254_U, GF254_ONE);
    r[i] = (fixed_addend){x, gf254_mul(x, gf254_add(x, lambda))};
  }
}

FC_NOINLINE const fixed_addend *generator_windows(void) {
  static fixed_addend tables[WINDOWS][WINDOW_ENTRIES];
  static bool ready;
  if (!ready) {
    point base;
    point_set_generator(&base);
    for (int j = 0; j < WINDOWS; j++) {
      window_fill(tables[j], &base);
      point_double_times(&base, WINDOW_BITS);
    }
    mark_ready(&ready);
  }
  return (const fixed_addend *)tables;
}

#endif
