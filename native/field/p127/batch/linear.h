/* What the batch kernels share: sums, selections, and the way to and from words. The layout gives:
 *
 *   fp, fp2                 FP_LIMBS and FP2_VECTORS vectors `limb` of the type limb_vector
 *   limb_mask               a ct_mask in that type
 *   fp_limb, fp_set_limb    a limb as a signed word; from an unsigned one */
#ifndef FC_FIELD_P127_BATCH_LINEAR_H
#define FC_FIELD_P127_BATCH_LINEAR_H

#include "field/p127/batch/limbs.h"

#ifdef FP2_IS_PAIRED
#include "field/p127/batch/paired.h"
#else
#include "field/p127/batch/split.h"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type
#define DEFINE_LINEAR(type, vectors)                                                               \
  LINEAR_FUNCTION void type##_add(type *r, const type *a, const type *b) {                         \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < (vectors); i++) {                                                          \
      r->limb[i] = a->limb[i] + b->limb[i];                                                        \
    }                                                                                              \
    NOTE_MULTIPLE(r, MULTIPLE_OF(a) + MULTIPLE_OF(b));                                             \
    settle(r);                                                                                     \
  }                                                                                                \
  LINEAR_FUNCTION void type##_sub(type *r, const type *a, const type *b) {                         \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < (vectors); i++) {                                                          \
      r->limb[i] = a->limb[i] - b->limb[i];                                                        \
    }                                                                                              \
    NOTE_MULTIPLE(r, MULTIPLE_OF(a) + MULTIPLE_OF(b));                                             \
    settle(r);                                                                                     \
  }                                                                                                \
  LINEAR_FUNCTION void type##_neg(type *r, const type *a) {                                        \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < (vectors); i++) {                                                          \
      r->limb[i] = -a->limb[i];                                                                    \
    }                                                                                              \
    NOTE_MULTIPLE(r, MULTIPLE_OF(a));                                                              \
  }                                                                                                \
  LINEAR_FUNCTION void type##_select(type *r, ct_mask mask, const type *if_true,                   \
                                     const type *if_false) {                                       \
    const limb_vector wanted = limb_mask(mask);                                                    \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < (vectors); i++) {                                                          \
      r->limb[i] = if_false->limb[i] ^ (wanted & (if_true->limb[i] ^ if_false->limb[i]));          \
    }                                                                                              \
    NOTE_MULTIPLE(r, larger(MULTIPLE_OF(if_true), MULTIPLE_OF(if_false)));                         \
  }

// NOLINTEND(bugprone-macro-parentheses)

DEFINE_LINEAR(fp2, FP2_VECTORS)

#ifdef FP2_IS_PAIRED
#define fp_add fp2_add
#define fp_sub fp2_sub
#define fp_neg fp2_neg
#define fp_select fp2_select
#else
DEFINE_LINEAR(fp, FP_LIMBS)
#endif

FC_INLINE uint64_t limb_ones(int i) {
  return (UINT64_C(1) << (limb_start(i + 1) - limb_start(i))) - 1;
}

FC_INLINE uint64_t prime_limb(int i) {
  return limb_ones(i) - (i == 0 ? FP_OFFSET - 1 : 0);
}

FC_NOINLINE void fp_from_words(fp *r, const lane_word words[2]) {
  FC_UNROLL_NATIVE
  for (int i = 0; i < FP_LIMBS; i++) {
    const int start = limb_start(i);
    lane_word bits = words[start / 64] >> start % 64;
    if (start < 64 && limb_start(i + 1) > 64) {
      bits |= words[1] << (64 - start);
    }
    fp_set_limb(r, i, bits & limb_ones(i));
  }
  NOTE_MULTIPLE(r, WORDS_MULTIPLE);
}

/* As in portable26.h: two rounds of carries take a + c + 32p into [c, 2^127), for the offset c. */
FC_NOINLINE void fp_to_words(lane_word words[2], const fp *a) {
  FC_ASSERT(MULTIPLE_OF(a) < 30);
  lane_word limbs[FP_LIMBS];
  lane_word carry = (lane_word){0} + FP_OFFSET;
  FC_UNROLL_NATIVE
  for (int i = 0; i < FP_LIMBS; i++) {
    limbs[i] = fp_limb(a, i) + 32 * prime_limb(i);
  }
  for (int round = 0; round < 2; round++) {
    FC_UNROLL_NATIVE
    for (int i = 0; i < FP_LIMBS; i++) {
      carry += limbs[i];
      limbs[i] = carry & limb_ones(i);
      carry >>= limb_start(i + 1) - limb_start(i);
    }
    carry *= FP_OFFSET;
  }
  lane_word value[2] = {carry};
  FC_UNROLL_NATIVE
  for (int i = 0; i < FP_LIMBS; i++) {
    const int start = limb_start(i);
    value[start / 64] += limbs[i] << start % 64;
    if (start < 64 && limb_start(i + 1) > 64) {
      value[1] += limbs[i] >> (64 - start);
    }
  }
  words[0] = value[0] - FP_OFFSET;
  words[1] = value[1] - ((words[0] & ~value[0]) >> 63);
}

#endif
