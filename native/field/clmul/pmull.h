/* Carry-less products of 128 bits with PMULL.
 *
 * PMULL multiplies two low words or two high ones, and costs about what a sum does. So four
 * products, with one factor's words swapped, take fewer instructions than Karatsuba's three. */
#ifndef FC_FIELD_CLMUL_PMULL_H
#define FC_FIELD_CLMUL_PMULL_H

#include "base/vector.h"

typedef struct {
  word2 plain, swapped;
} clmul_factor;

typedef struct {
  word2 low, middle, high;
} clmul_sum;

/* Assembly, since the intrinsics need a compiler flag, or a pragma that differs by version. */
FC_INLINE word2 pmull_low(word2 a, word2 b) {
  word2 r;
  __asm__(".arch_extension aes\n\tpmull %0.1q, %1.1d, %2.1d" : "=" NEON(r) : NEON(a), NEON(b));
  return r;
}

FC_INLINE word2 pmull_high(word2 a, word2 b) {
  word2 r;
  __asm__(".arch_extension aes\n\tpmull2 %0.1q, %1.2d, %2.2d" : "=" NEON(r) : NEON(a), NEON(b));
  return r;
}

/* a where the mask is set, else r, for table scans. */
#define CLMUL_HAS_INSERT
FC_INLINE word2 word2_insert(word2 r, word2 a, word2 mask) {
  __asm__("bit %0.16b, %1.16b, %2.16b" : "+" NEON(r) : NEON(a), NEON(mask));
  return r;
}

FC_INLINE word2 word2_swap(word2 a) {
  return VECTOR_PICK(word2, a, a, 1, 0);
}

FC_INLINE clmul_factor clmul_prepare(word2 a) {
  return (clmul_factor){a, word2_swap(a)};
}

FC_INLINE clmul_factor clmul_factor_add(clmul_factor a, clmul_factor b) {
  return clmul_prepare(a.plain ^ b.plain);
}

FC_INLINE clmul_sum clmul_multiply(const clmul_factor *a, const clmul_factor *b) {
  return (clmul_sum){pmull_low(a->plain, b->plain),
                     pmull_low(a->swapped, b->plain) ^ pmull_high(a->swapped, b->plain),
                     pmull_high(a->plain, b->plain)};
}

FC_INLINE clmul_sum clmul_multiply_twin(const clmul_factor *a, const clmul_factor *b,
                                        clmul_sum twin) {
  clmul_sum r = clmul_multiply(a, b);
  r.high = twin.high;
  return r;
}

FC_INLINE word2 clmul_short(const clmul_factor *a, const clmul_factor *b) {
  return pmull_low(a->plain, b->plain);
}

FC_INLINE clmul_sum clmul_sum_add(clmul_sum a, clmul_sum b) {
  return (clmul_sum){a.low ^ b.low, a.middle ^ b.middle, a.high ^ b.high};
}

FC_INLINE word4 clmul_finish(clmul_sum a) {
  return (word4){a.low ^ word2_up(a.middle), a.high ^ word2_down(a.middle)};
}

FC_INLINE word4 clmul_square(word2 a) {
  return (word4){pmull_low(a, a), pmull_high(a, a)};
}

#endif
