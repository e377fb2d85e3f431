/* The product of field/p127/pairs.h for p = 2^127 - 5997. */
#ifndef FC_FIELD_P127_PAIRS_FOLDED_H
#define FC_FIELD_P127_PAIRS_FOLDED_H

#include "field/p127/pairs_wrap.h"

/* Adds the terms of five limbs of one factor, from lag `first` on, to the columns; with the first
 * five it starts them. `diagonals[10 + d]` is the other factor's limb of lag d, which for a
 * negative d is twice that of lag 10 + d. From one column to the next, only one of five diagonals
 * is new. */
FC_INLINE void add_block(parked low[FP2X4_LIMBS], parked high[FP2X4_LIMBS], const parked *diagonals,
                         const v128_t vector[BLOCK], int first) {
  const parked *middle = diagonals + FP2X4_LIMBS - first;
  v128_t row[BLOCK];
  FC_UNROLL
  for (int n = 1; n < BLOCK; n++) {
    row[n] = middle[n - BLOCK];
  }
  FC_UNROLL
  for (int k = 0; k < FP2X4_LIMBS; k++) {
    const int column = limb_of_lag(k);
    v128_t sums[2] = {0};
    bool touched[2] = {first == 0, first == 0};
    row[k % BLOCK] = middle[k];
    FC_UNROLL
    for (int i = 0; i < BLOCK; i++) {
      const bool wraps = limb_of_lag(first + i) > column;
      v128_t term = wasm_i32x4_dot_i16x8(row[(k + BLOCK - i) % BLOCK], vector[i]);
      sums[wraps] = wasm_i32x4_add(sums[wraps], term);
      touched[wraps] = true;
    }
    FC_UNROLL
    for (int wraps = 0; wraps < 2; wraps++) {
      parked *sum = (wraps ? high : low) + column;
      if (touched[wraps]) {
        *sum = first == 0 ? sums[wraps] : wasm_i32x4_add(*sum, sums[wraps]);
      }
    }
  }
}

/* Neither factor may have a multiple above 2. */
__attribute__((noinline)) void fp2x4_mul(fp2x4 *r, const fp2x4 *a, const fp2x4 *b) {
  parked diagonals[2 * FP2X4_LIMBS];
  parked low[2][FP2X4_LIMBS];
  parked high[2][FP2X4_LIMBS];
  fp2x4_check_factors(a, b);
  FC_UNROLL
  for (int lag = 0; lag < FP2X4_LIMBS; lag++) {
    v128_t limb = b->limb[limb_of_lag(lag)];
    diagonals[FP2X4_LIMBS + lag] = limb;
    diagonals[lag] = wasm_i16x8_add(limb, limb);
  }
  FC_UNROLL
  for (int block = 0; block < 4; block++) {
    const int part = block / 2;
    const int first = block % 2 * BLOCK;
    const v128_t signs = (v128_t)CONJUGATE_SIGNS;
    v128_t vector[BLOCK];
    FC_UNROLL
    for (int i = 0; i < BLOCK; i++) {
      vector[i] = fp2x4_facing(a, first + i, part, signs);
    }
    add_block(low[part], high[part], diagonals, vector, first);
  }
  fold_columns(low, high, 2);
  fp2x4_carry(r, low);
}

#endif
