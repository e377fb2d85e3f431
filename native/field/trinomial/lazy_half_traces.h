/* The table of half-traces, computed at its first use, for wasm. Needs a single thread. */
#ifndef FC_FIELD_TRINOMIAL_LAZY_HALF_TRACES_H
#define FC_FIELD_TRINOMIAL_LAZY_HALF_TRACES_H

#include "field/trinomial/field.h"

/* Entry 16j + u is the half-trace of u z^(4j). That of a square is H(c) + c + Tr(c). */
FC_NOINLINE const gf *half_trace_table(void) {
  static gf table[(FIELD_DEGREE + 3) / 4][16];
  static bool ready;
  for (int i = 0; !ready && i < FIELD_DEGREE; i++) {
    gf image;
    if (i == 0 || i % 2 == 1) {
      image = gf_half_trace(gf_monomial(i));
    } else {
      gf root = gf_monomial(i / 2);
      image = gf_add3(table[i / 8][1 << (i / 2 % 4)], root, gf_keep(GF_ONE, gf_trace(root)));
    }
    int bit = 1 << i % 4;
    for (int u = 0; u < bit; u++) {
      table[i / 4][bit + u] = gf_add(table[i / 4][u], image);
    }
  }
  mark_ready(&ready);
  return (const gf *)table;
}

#endif
