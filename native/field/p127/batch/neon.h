/* The batch kernel for NEON on AArch64: four items, in the five limbs that AVX2 has too. The
 * products are in asm/arm64/fourq_lanes.S.
 *
 * A reduced limb is unsigned and fits its 25 or 26 bits, but limb 1 may pass either end by 2^10.
 * Factors have a multiple of 7 at most. So twice a sum of both parts fits 31 bits and a sign, a
 * column is below 2^62 in size, and the last, below 2^61, carries less than 2^10 to limb 1. */
#ifndef FC_FIELD_P127_BATCH_NEON_H
#define FC_FIELD_P127_BATCH_NEON_H

#include "base/words.h"
#include "field/p127/batch/linear.h"

/* For curve/edwards/stored_scan.h, a cell is 32 bits of an element's words. */
enum { CELLS = 8 };
typedef limb_vector cell_vector;

FC_INLINE uint32_t stored_cell(const stored_addend *q, int coordinate, int i) {
  return (uint32_t)(q->words[coordinate][i / 4][i / 2 % 2] >> 32 * (i % 2));
}

FC_INLINE void fp2_from_cells(fp2 *r, const cell_vector cells[CELLS]) {
  FC_UNROLL
  for (int i = 0; i < FP2_VECTORS; i++) {
    const int start = limb_start(i % FP_LIMBS);
    const cell_vector *low = &cells[i / FP_LIMBS * 4 + start / 32];
    limb_vector bits = low[0] >> start % 32;
    if (limb_start(i % FP_LIMBS + 1) > start / 32 * 32 + 32) {
      bits |= low[1] << (-start & 31);
    }
    r->limb[i] = bits & (uint32_t)limb_ones(i % FP_LIMBS);
  }
  NOTE_MULTIPLE(r, 1);
}

void fc_fourq_arm64_x4_fp_mul(limb_vector *r, const limb_vector *a, const limb_vector *b);
void fc_fourq_arm64_x4_fp_square_times(limb_vector *r, const limb_vector *a, uint32_t count);
void fc_fourq_arm64_x4_fp2_mul(limb_vector *r, const limb_vector *a, const limb_vector *b);
void fc_fourq_arm64_x4_fp2_square(limb_vector *r, const limb_vector *a);

FC_INLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(larger(a->multiple, b->multiple) <= FP_MAX_MULTIPLE);
  fc_fourq_arm64_x4_fp_mul(r->limb, a->limb, b->limb);
  NOTE_MULTIPLE(r, 1);
}

FC_INLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  FC_ASSERT(a->multiple <= FP_MAX_MULTIPLE && count >= 1);
  fc_fourq_arm64_x4_fp_square_times(r->limb, a->limb, count);
  NOTE_MULTIPLE(r, 1);
}

FC_INLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  FC_ASSERT(larger(a->multiple, b->multiple) <= FP_MAX_MULTIPLE);
  fc_fourq_arm64_x4_fp2_mul(r->limb, a->limb, b->limb);
  NOTE_MULTIPLE(r, 1);
}

FC_INLINE void fp2_square(fp2 *r, const fp2 *a) {
  FC_ASSERT(a->multiple <= FP_MAX_MULTIPLE);
  fc_fourq_arm64_x4_fp2_square(r->limb, a->limb);
  NOTE_MULTIPLE(r, 1);
}

#endif
