/* The wasm SIMD kernel: four products at once by 16-bit dot products. Each prime has its own
 * product, as only 2^127 - 1 lets a column wrap around for free. */
#ifndef FC_FIELD_P127_SIMD128_H
#define FC_FIELD_P127_SIMD128_H

#include "field/p127/portable26.h"

#if FP_OFFSET == 1
#include "field/p127/pairs_cyclic.h"
#else
#include "field/p127/pairs_folded.h"
#endif

FC_NOINLINE void fp2x4_from_lanes(fp2x4 *r, const fp2 lanes[4]) {
  int16_t limbs[FP2X4_LIMBS][8];
  for (int part = 0; part < 8; part++) {
    uint64_t words[2];
    fp_to_words(words, part % 2 ? &lanes[part / 2].im : &lanes[part / 2].re);
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) { /* limb 5 starts at bit 64, so none straddles */
      uint64_t bits = words[limb_start(i) / 64] >> (limb_start(i) % 64);
      limbs[i][part] = (int16_t)(bits & ((1U << limb_width(i)) - 1));
    }
  }
  v128_t carry = wasm_i32x4_splat(0);
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    v128_t raised = wasm_i16x8_add(wasm_i16x8_add(wasm_v128_load(limbs[i]), pair_half(i)), carry);
    r->limb[i] = pair_balance(raised, i);
    carry = wasm_i16x8_shr(raised, limb_width(i));
  }
  pair_wrap(r->limb, carry);
}

FC_NOINLINE void fp2x4_get_lane(fp2 *r, const fp2x4 *a, int lane) {
  for (int part = 0; part < 2; part++) {
    int64_t columns[FP_LIMBS] = {0};
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) {
      int16_t limb;
      copy_bytes(&limb, (const uint8_t *)&a->limb[i] + sizeof limb * (size_t)(2 * lane + part),
                 sizeof limb);
      columns[limb_start(i) / 26] += limb * (INT64_C(1) << (limb_start(i) % 26));
    }
    fp_from_columns(part ? &r->im : &r->re, columns);
  }
}

#endif
