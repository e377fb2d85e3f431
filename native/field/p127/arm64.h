/* The AArch64 kernel: products of two-word elements, in asm/arm64/p127.inc. */
#ifndef FC_FIELD_P127_ARM64_H
#define FC_FIELD_P127_ARM64_H

#include "field/p127/words64.h"

void FP_SYMBOL(arm64_fp_mul)(fp *r, const fp *a, const fp *b);
void FP_SYMBOL(arm64_fp_square_times)(fp *r, const fp *a, uint32_t count);
void FP_SYMBOL(arm64_fp2_mul)(fp2 *r, const fp2 *a, const fp2 *b);
void FP_SYMBOL(arm64_fp2_square)(fp2 *r, const fp2 *a);

FC_INLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(fp_fits(a) && fp_fits(b));
  FP_SYMBOL(arm64_fp_mul)(r, a, b);
}

FC_INLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  FC_ASSERT(fp_fits(a) && count >= 1);
  FP_SYMBOL(arm64_fp_square_times)(r, a, count);
}

FC_INLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  FC_ASSERT(fp2_fits(a) && fp2_fits(b));
  FP_SYMBOL(arm64_fp2_mul)(r, a, b);
}

FC_INLINE void fp2_square(fp2 *r, const fp2 *a) {
  FC_ASSERT(fp2_fits(a));
  FP_SYMBOL(arm64_fp2_square)(r, a);
}

#endif
