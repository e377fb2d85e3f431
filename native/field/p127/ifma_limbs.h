/* Eight elements of F_p in AVX-512 IFMA: three limbs, at bits 0, 43 and 86.
 *
 * Limbs are signed, and sums lazy. Reduced limbs lie in [0, 2^width + 2^IFMA_EXCESS_BITS), and a sum
 * or difference of m reduced elements has *multiple* m. The multipliers take unsigned operands of 52
 * bits, so a factor is *raised* by 16p first, which covers multiples up to 15 and leaves it below
 * 2^48. A sum of two raised elements may be the left factor. */
#ifndef FC_FIELD_P127_IFMA_LIMBS_H
#define FC_FIELD_P127_IFMA_LIMBS_H

#include "base/compiler.h"
#include "base/target.h"
#include "field/p127/prime.h"

enum { IFMA_LIMBS = 3, IFMA_MAX_MULTIPLE = 15, IFMA_EXCESS_BITS = 30 };

typedef uint64_t word8 __attribute__((vector_size(64)));

#define LIMB_0(high, low) (UINT64_C(low) & 0x7ffffffffff)
#define LIMB_1(high, low) ((UINT64_C(low) >> 43 | UINT64_C(high) << 21) & 0x7ffffffffff)
#define LIMB_2(high, low) (UINT64_C(high) >> 22)
#define LIMB_ROW(limb, a, b, c, d, e, f, g, h)                                                     \
  {limb a, limb b, limb c, limb d, limb e, limb f, limb g, limb h}

FC_INLINE int limb_start(int i) {
  return i < IFMA_LIMBS ? 43 * i : 127;
}

FC_INLINE word8 ifma_raise(word8 limb, int i) {
  return limb + 16 * ((UINT64_C(1) << (limb_start(i + 1) - limb_start(i))) - 1 -
                      (uint64_t)(i == 0) * (FP_OFFSET - 1));
}

#define IFMA_LOW(sum, a, b)                                                                        \
  ((word8)_mm512_madd52lo_epu64((__m512i)(sum), (__m512i)(a), (__m512i)(b)))
#define IFMA_HIGH(sum, a, b)                                                                       \
  ((word8)_mm512_madd52hi_epu64((__m512i)(sum), (__m512i)(a), (__m512i)(b)))

/* The low and the high 52 bits of the products in each column. */
typedef struct {
  word8 low[IFMA_LIMBS], high[IFMA_LIMBS];
} ifma_sum;

FC_INLINE void ifma_term(ifma_sum *sum, int k, word8 a, word8 b) {
#ifdef FC_CHECKED
  for (int lane = 0; lane < 8; lane++) {
    FC_ASSERT((a[lane] | b[lane]) >> 52 == 0);
  }
#endif
  sum->low[k] = IFMA_LOW(sum->low[k], a, b);
  sum->high[k] = IFMA_HIGH(sum->high[k], a, b);
}

/* Multiplies by 2^43. What passes the last limb wraps with the factor 2^129, which is four times the
 * offset. A large offset would make that too wide for a factor, so its top goes to the next limb. */
FC_INLINE void ifma_shift(word8 a[IFMA_LIMBS]) {
  const word8 zero = {0};
  const word8 wrap = zero + ((uint64_t)4 * FP_OFFSET << 9);
  const word8 top = a[2];
  a[2] = a[1];
  a[1] = FP_OFFSET == 1 ? a[0] : IFMA_HIGH(a[0], top, wrap);
  a[0] = FP_OFFSET == 1 ? top << 2 : IFMA_LOW(zero, top, wrap) >> 9;
}

/* Adds a*b. */
FC_INLINE void ifma_accumulate(ifma_sum *sum, const word8 a[IFMA_LIMBS],
                               const word8 b[IFMA_LIMBS]) {
  word8 row[IFMA_LIMBS] = {b[0], b[1], b[2]};
  FC_UNROLL
  for (int i = 0; i < IFMA_LIMBS; i++) {
    if (i > 0) {
      ifma_shift(row);
    }
    FC_UNROLL
    for (int k = 0; k < IFMA_LIMBS; k++) {
      ifma_term(sum, k, a[i], row[k]);
    }
  }
}

/* For a sum of two products, which it changes. The high halves count 2^9 in the next column. They
 * stay below 2^48, so columns stay below 2^58, and one round of carries is enough. */
FC_INLINE void ifma_reduce(word8 r[IFMA_LIMBS], ifma_sum *sum) {
  const uint64_t ones = (UINT64_C(1) << 43) - 1;
  const word8 offset = (word8){0} + FP_OFFSET;
  if (FP_OFFSET == 1) {
    sum->low[0] += sum->high[2] << 11;
  } else {
    ifma_term(sum, 0, sum->high[2], offset << 11);
  }
  const word8 first = sum->low[0];
  const word8 second = sum->low[1] + (sum->high[0] << 9);
  const word8 third = sum->low[2] + (sum->high[1] << 9);
  r[0] =
      FP_OFFSET == 1 ? (first & ones) + (third >> 41) : IFMA_LOW(first & ones, third >> 41, offset);
  r[1] = (second & ones) + (first >> 43);
  r[2] = (third & ones >> 2) + (second >> 43);
}

/* Four elements of F_p^2, each as a real lane and then an imaginary one. */
typedef struct {
  word8 limb[IFMA_LIMBS];
} fp2x4;

#endif
