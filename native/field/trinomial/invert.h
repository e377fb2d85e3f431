/* Inverses, by Itoh and Tsujii's chain along the bits of m - 1. Three quarters of its squarings are
 * three runs of LONG_RUN. Squaring is linear, so such a run is a product with a matrix. */
#ifndef FC_FIELD_TRINOMIAL_INVERT_H
#define FC_FIELD_TRINOMIAL_INVERT_H

#include "field/trinomial/field.h"

enum { LONG_RUN = (FIELD_DEGREE - 1) / 4 };

_Static_assert(FIELD_DEGREE % 4 == 1, "the chain does not end in two doublings");

/* Row i is z^i, squared LONG_RUN times. Wasm computes the rows at their first use. */
#if KERNEL_IS(simd128)
FC_NOINLINE const gf *long_run_matrix(void) {
  static gf rows[FIELD_DEGREE];
  static bool ready;
  if (!ready) {
    rows[0] = GF_ONE;
    rows[1] = gf_square_times((gf){{{2}}}, LONG_RUN);
    for (int i = 2; i < FIELD_DEGREE; i++) {
      rows[i] = gf_times(rows[i - 1], rows[1]);
    }
    mark_ready(&ready);
  }
  return rows;
}
#else
#include FC_GENERATED(long_run)
#endif

/* Every row is read, and kept or not by a mask. Rows are added as vectors of the widest kind there
 * is. */
FC_NOINLINE gf gf_square_long_run(gf a) {
  typedef int32_t row __attribute__((vector_size(32), aligned(16), may_alias));
  enum { PARTS = FIELD_VECTORS / 2 };
  const gf *matrix = long_run_matrix();
  row sums[PARTS] = {{0}};
  uint32_t pieces[4 * FIELD_VECTORS];
  a = gf_canonical(a);
  copy_bytes(pieces, &a, sizeof a);
  for (int start = 0; start < FIELD_DEGREE; start += 32) {
    const row bits = (row){0} + (int32_t)pieces[start / 32];
    FC_UNROLL_NATIVE
    for (int i = 0; i < 32; i++) {
      if (start + i < FIELD_DEGREE) {
        typedef uint32_t unsigned_row __attribute__((vector_size(32)));
        row mask = (row)((unsigned_row)bits << (31 - i)) >> 31;
        CT_HIDE(mask);
        FC_UNROLL
        for (int part = 0; part < PARTS; part++) {
          sums[part] ^= ((const row *)&matrix[start + i])[part] & mask;
        }
      }
    }
  }
  copy_bytes(&a, sums, sizeof a);
  return a;
}

/* a^(2^m - 2), which maps 0 to 0. */
FC_NOINLINE gf gf_invert(gf a) {
  gf power = a;
  for (int bit = 30 - __builtin_clz(LONG_RUN); bit >= 0; bit--) {
    power = gf_times(gf_square_times(power, LONG_RUN >> (bit + 1)), power);
    if (LONG_RUN >> bit & 1) {
      power = gf_times(gf_squared(power), a);
    }
  }
  power = gf_times(gf_square_long_run(power), power);
  return gf_squared(gf_times(gf_square_long_run(gf_square_long_run(power)), power));
}

#endif
