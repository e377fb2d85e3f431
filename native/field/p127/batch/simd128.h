/* The batch kernel for wasm SIMD: four items, in the layout of field/p127/pairs.h.
 *
 * No factor may have a multiple above 2 there, which the curve's formulas exceed. So each element
 * counts its multiple, and a larger sum is carried at once. The count follows the sequence of calls
 * and not the values, so it is public. */
#ifndef FC_FIELD_P127_BATCH_SIMD128_H
#define FC_FIELD_P127_BATCH_SIMD128_H

#include "field/p127/batch/linear.h"
#include "field/p127/pairs_wrap.h"

/* Defined by the unit for single calls, so that the wasm file holds only one copy. */
void fp2x4_mul(fp2x4 *r, const fp2x4 *a, const fp2x4 *b);

FC_INLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  fp2x4_mul(&r->pairs, &a->pairs, &b->pairs);
  r->multiple = 1;
}

#define fp_mul fp2_mul

/* A square needs only 110 dot products, but too many registers: in V8 a product is faster. */
FC_INLINE void fp2_square(fp2 *r, const fp2 *a) {
  fp2_mul(r, a, a);
}

/* Column k, in order of lag, of a square. Terms count 1, 2 or 4 times, and are summed from the
 * heaviest on, so that the ten limbs are all that the registers need to hold. Unless the offset is
 * 1, the terms that wrap around are a `high` column of their own. */
FC_INLINE v128_t square_column(const v128_t limbs[FP_LIMBS], int k, bool high) {
  v128_t sum = wasm_i32x4_splat(0);
  FC_UNROLL
  for (int doublings = 2; doublings >= 0; doublings--) {
    sum = wasm_i32x4_add(sum, sum);
    FC_UNROLL
    for (int i = 0; i < FP_LIMBS; i++) {
      const int j = (k + FP_LIMBS - i) % FP_LIMBS;
      const bool wraps = FP_OFFSET > 1 && limb_of_lag(i) + limb_of_lag(j) >= FP_LIMBS;
      if (i <= j && wraps == high && (i < j) + (i + j >= FP_LIMBS) == doublings) {
        sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(limbs[i], limbs[j]));
      }
    }
  }
  return sum;
}

/* With no imaginary limbs, a dot product is a plain one: 55 of them, where a product takes 150. */
FC_NOINLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  parked columns[2][FP_LIMBS];
  parked high[2][FP_LIMBS];
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    columns[1][i] = wasm_i32x4_splat(0);
  }
  for (uint32_t n = 0; n < count; n++, a = r) {
    v128_t limbs[FP_LIMBS];
    fp2x4_check_factors(&a->pairs, &a->pairs);
    FC_UNROLL
    for (int lag = 0; lag < FP_LIMBS; lag++) {
      limbs[lag] = a->pairs.limb[limb_of_lag(lag)];
    }
    FC_UNROLL
    for (int k = 0; k < FP_LIMBS; k++) {
      columns[0][limb_of_lag(k)] = square_column(limbs, k, false);
      if (FP_OFFSET > 1) {
        high[0][limb_of_lag(k)] = square_column(limbs, k, true);
      }
    }
    if (FP_OFFSET > 1) {
      fold_columns(columns, high, 1);
    }
    fp2x4_carry(&r->pairs, columns);
  }
  r->multiple = 1;
}

#endif
