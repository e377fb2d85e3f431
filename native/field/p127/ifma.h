/* The AVX-512 kernel of single calls: one element at a time with MULX, and four at once in IFMA. */
#ifndef FC_FIELD_P127_IFMA_H
#define FC_FIELD_P127_IFMA_H

#include "base/vector.h"
#include "field/p127/ifma_limbs.h"
#include "field/p127/mulx.h"

/* An initialiser, from the real and imaginary parts of four elements, each as (high, low). */
#define FP2X4_CONSTANT(...)                                                                        \
  {                                                                                                \
    {                                                                                              \
      LIMB_ROW(LIMB_0, __VA_ARGS__), LIMB_ROW(LIMB_1, __VA_ARGS__), LIMB_ROW(LIMB_2, __VA_ARGS__)  \
    }                                                                                              \
  }

#define PARTS(v, ...) VECTOR_PICK(word8, v, v, __VA_ARGS__)
#define REAL_PARTS(v) PARTS(v, 0, 0, 2, 2, 4, 4, 6, 6)
#define IMAGINARY_PARTS(v) PARTS(v, 1, 1, 3, 3, 5, 5, 7, 7)
#define SWAPPED_PARTS(v) PARTS(v, 1, 0, 3, 2, 5, 4, 7, 6)
#define BLENDED_PARTS(re, im) VECTOR_PICK(word8, re, im, 0, 9, 2, 11, 4, 13, 6, 15)

/* (a + bi)(c + di) = a(c, d) + b(-d, c): each lane has a sum of two products. The two are summed
 * apart, since it is the latency that counts. */
FC_INLINE fp2x4 ifma_mul(fp2x4 x, fp2x4 y) {
  word8 left[2][IFMA_LIMBS];
  word8 right[2][IFMA_LIMBS];
  ifma_sum sums[2] = {0};
  FC_UNROLL
  for (int i = 0; i < IFMA_LIMBS; i++) {
    const word8 raised = ifma_raise(x.limb[i], i);
    const word8 swapped = SWAPPED_PARTS(y.limb[i]);
    left[0][i] = REAL_PARTS(raised);
    left[1][i] = IMAGINARY_PARTS(raised);
    right[0][i] = ifma_raise(y.limb[i], i);
    right[1][i] = ifma_raise(BLENDED_PARTS(-swapped, swapped), i);
  }
  ifma_accumulate(&sums[0], left[0], right[0]);
  ifma_accumulate(&sums[1], left[1], right[1]);
  FC_UNROLL
  for (int i = 0; i < IFMA_LIMBS; i++) {
    sums[0].low[i] += sums[1].low[i];
    sums[0].high[i] += sums[1].high[i];
  }
  ifma_reduce(x.limb, &sums[0]);
  return x;
}

/* (a + bi)^2 = (a + b, 2a)(a - b, b). a - b is raised only once, so the multiple is 7 at most. */
FC_INLINE fp2x4 ifma_square(fp2x4 x) {
  word8 left[IFMA_LIMBS];
  word8 right[IFMA_LIMBS];
  ifma_sum sum = {0};
  FC_UNROLL
  for (int i = 0; i < IFMA_LIMBS; i++) {
    const word8 swapped = SWAPPED_PARTS(x.limb[i]);
    const word8 raised = ifma_raise(x.limb[i], i);
    left[i] = REAL_PARTS(raised) + swapped;
    right[i] = BLENDED_PARTS(raised - swapped, raised);
  }
  ifma_accumulate(&sum, left, right);
  ifma_reduce(x.limb, &sum);
  return x;
}

FC_NOINLINE void fp2x4_from_lanes(fp2x4 *r, const fp2 lanes[4]) {
  const uint64_t ones = (UINT64_C(1) << 43) - 1;
  word8 words[2];
  copy_bytes(words, lanes, sizeof words);
  const word8 low = VECTOR_PICK(word8, words[0], words[1], 0, 2, 4, 6, 8, 10, 12, 14);
  const word8 high = VECTOR_PICK(word8, words[0], words[1], 1, 3, 5, 7, 9, 11, 13, 15);
  *r = (fp2x4){{low & ones, (low >> 43 | high << 21) & ones, high >> 22}};
}

/* For reduced limbs. */
FC_INLINE void fp2x4_get_lane(fp2 *r, const fp2x4 *a, int lane) {
  FC_UNROLL
  for (int part = 0; part < 2; part++) {
    uint128 value = 0;
    FC_UNROLL
    for (int i = 0; i < IFMA_LIMBS; i++) {
      const uint64_t limb = a->limb[i][2 * lane + part];
      FC_ASSERT(limb <
                (UINT64_C(1) << (limb_start(i + 1) - limb_start(i))) + (1 << IFMA_EXCESS_BITS));
      value += (uint128)limb << limb_start(i);
    }
    fp_set(part ? &r->im : &r->re, fp_fold(value));
  }
}

#endif
