/* The limbs of simd128.h, and their carries. */
#ifndef FC_FIELD_P127_BATCH_SIMD128_LIMBS_H
#define FC_FIELD_P127_BATCH_SIMD128_LIMBS_H

#include "field/p127/pairs.h"

#define FP2_IS_PAIRED

enum { FP_LIMBS = FP2X4_LIMBS };

typedef uint16_t limb_vector __attribute__((vector_size(16)));
typedef uint32_t pair_vector __attribute__((vector_size(16)));

typedef struct {
  union {
    limb_vector limb[FP_LIMBS];
    fp2x4 pairs;
  };
  int multiple;
} fp2;

#define MULTIPLE_OF(a) (a)->multiple
#define NOTE_MULTIPLE(r, value) ((r)->multiple = (value))
#define LINEAR_FUNCTION FC_NOINLINE

/* Unsigned limbs reach twice as far as balanced ones. Limb 5 starts at bit 64. */
#define WORDS_MULTIPLE 2
#define LIMB_BITS(word, start, width) (UINT64_C(word) >> (start) & ((1 << (width)) - 1))
#define PAIR_ROW(re, im, start, width)                                                             \
  {LIMB_BITS(re, start, width), LIMB_BITS(im, start, width), LIMB_BITS(re, start, width),          \
   LIMB_BITS(im, start, width), LIMB_BITS(re, start, width), LIMB_BITS(im, start, width),          \
   LIMB_BITS(re, start, width), LIMB_BITS(im, start, width)}
#define WORDS_CONSTANT(re_high, re_low, im_high, im_low)                                           \
  {{{PAIR_ROW(re_low, im_low, 0, 13), PAIR_ROW(re_low, im_low, 13, 13),                            \
     PAIR_ROW(re_low, im_low, 26, 13), PAIR_ROW(re_low, im_low, 39, 12),                           \
     PAIR_ROW(re_low, im_low, 51, 13), PAIR_ROW(re_high, im_high, 0, 13),                          \
     PAIR_ROW(re_high, im_high, 13, 12), PAIR_ROW(re_high, im_high, 25, 13),                       \
     PAIR_ROW(re_high, im_high, 38, 13), PAIR_ROW(re_high, im_high, 51, 12)}},                     \
   WORDS_MULTIPLE}
#define BOTH_WORDS(high, low) high, low
#define APPLY(macro, ...) macro(__VA_ARGS__)
#define FP2_CONSTANT(re, im) APPLY(WORDS_CONSTANT, BOTH_WORDS re, BOTH_WORDS im)

/* A sum has multiple 4 at most, so the last carry is no more than 2 in size. */
FC_NOINLINE void fp2_carry(fp2 *r) {
  v128_t carry = wasm_i32x4_splat(0);
  parked *limbs = r->pairs.limb;
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    v128_t raised = wasm_i16x8_add(wasm_i16x8_add(limbs[i], pair_half(i)), carry);
    limbs[i] = pair_balance(raised, i);
    carry = wasm_i16x8_shr(raised, limb_width(i));
  }
  pair_wrap(limbs, carry);
  r->multiple = 1;
}

FC_INLINE void settle(fp2 *r) {
  if (r->multiple > 2) {
    fp2_carry(r);
  }
}

#endif
