/* F_p, p = 2^127 - 1, in two 64-bit words: everything but the products, which the kernels that
 * share this layout supply. Every value lies in [0, p], so zero has two forms. */
#ifndef FC_FIELD_P127_WORDS64_H
#define FC_FIELD_P127_WORDS64_H

#include "base/secret.h"
#include "base/words.h"

typedef struct {
  uint64_t low, high;
} fp;

typedef struct {
  fp re, im;
} fp2;

#define FP_CONSTANT(high, low) {UINT64_C(low), UINT64_C(high)}

#define FP_P (((uint128)1 << 127) - 1)

FC_INLINE uint128 fp_value(const fp *a) {
  FC_ASSERT(a->high >> 63 == 0);
  return (uint128)a->high << 64 | a->low;
}

FC_INLINE void fp_set(fp *r, uint128 value) {
  FC_ASSERT(value <= FP_P);
  r->low = (uint64_t)value;
  r->high = (uint64_t)(value >> 64);
}

/* Maps [0, 2p] to [0, p], since 2^127 = 1. */
FC_INLINE uint128 fp_fold(uint128 value) {
  return (value & FP_P) + (value >> 127);
}

FC_INLINE void fp_add(fp *r, const fp *a, const fp *b) {
  fp_set(r, fp_fold(fp_value(a) + fp_value(b)));
}

FC_INLINE void fp_neg(fp *r, const fp *a) {
  fp_set(r, fp_value(a) ^ FP_P);
}

FC_INLINE void fp_sub(fp *r, const fp *a, const fp *b) {
  fp_set(r, fp_fold(fp_value(a) + (fp_value(b) ^ FP_P)));
}

FC_INLINE void fp_select(fp *r, ct_mask mask, const fp *if_true, const fp *if_false) {
  r->low = ct_select(mask, if_true->low, if_false->low);
  r->high = ct_select(mask, if_true->high, if_false->high);
}

static inline void fp_from_words(fp *r, const uint64_t words[2]) {
  *r = (fp){words[0], words[1]};
}

static inline void fp_to_words(uint64_t words[2], const fp *a) {
  ct_mask is_p = ct_from_bit((uint64_t)((fp_value(a) + 1) >> 127));
  words[0] = a->low & ~is_p;
  words[1] = a->high & ~is_p;
}

#endif
