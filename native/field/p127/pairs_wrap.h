/* For an offset above 1, a product of field/p127/pairs.h keeps its columns from 10 on apart. They are
 * carried down to 13 bits, which leaves room to multiply them by the offset. */
#ifndef FC_FIELD_P127_PAIRS_WRAP_H
#define FC_FIELD_P127_PAIRS_WRAP_H

#include "field/p127/pairs.h"

VECTOR_SPLAT32(COLUMN_MASK_12, (1 << 12) - 1);

FC_INLINE v128_t column_limb(v128_t column, int i) {
  return wasm_v128_and(column, (v128_t)(limb_width(i) == 12 ? COLUMN_MASK_12 : COLUMN_MASK_13));
}

/* Carries from column 9 up, and adds the offset times each limb to the column ten below. Column 18
 * is at most 2^26 in size, so the limb above it fits 16 bits too. With one of the
 * `parts`, the imaginary columns are left alone. */
FC_INLINE void fold_columns(parked low[2][FP2X4_LIMBS], parked high[2][FP2X4_LIMBS], int parts) {
  const int last = FP2X4_LIMBS - 1;
  v128_t carried[2] = {low[0][last], low[1][last]};
  const v128_t top[2] = {column_limb(carried[0], last), column_limb(carried[1], last)};
  FC_UNROLL
  for (int i = 0; i <= last; i++) {
    FC_UNROLL
    for (int part = 0; part < parts; part++) {
      v128_t carry = wasm_i32x4_shr(carried[part], limb_width((i + last) % FP2X4_LIMBS));
      if (i == last) {
        low[part][i] = wasm_i32x4_add(top[part], column_wrap(carry));
      } else {
        carried[part] = wasm_i32x4_add(high[part][i], carry);
        low[part][i] = wasm_i32x4_add(low[part][i], column_wrap(column_limb(carried[part], i)));
      }
    }
  }
}

#endif
