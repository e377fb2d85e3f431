/* F_p^2 = F_p[i]/(i^2 + 1), over whichever kernel was included before this file.
 *
 * A kernel defines the types fp and fp2 {re, im}, and:
 *   FP_CONSTANT(high, low)          an initialiser, from two 64-bit literals
 *   fp_from_words, fp_to_words      from an integer below 2^127; to the integer in [0, p)
 *   fp_add, fp_sub, fp_neg          which may be lazy: see the kernel's bounds
 *   fp_select
 *   fp_mul, fp2_mul, fp2_square
 *   fp_square_times                 count >= 1 squarings
 * Results may overlap operands. Nothing branches on a value. */
#ifndef FC_FIELD_FP2_H
#define FC_FIELD_FP2_H

#include "base/secret.h"

static const fp2 FP2_ZERO = {FP_CONSTANT(0, 0), FP_CONSTANT(0, 0)};
static const fp2 FP2_ONE = {FP_CONSTANT(0, 1), FP_CONSTANT(0, 0)};

static inline ct_mask fp_is_zero(const fp *a) {
  uint64_t words[2];
  fp_to_words(words, a);
  return ct_is_zero(words[0] | words[1]);
}

static inline ct_mask fp_equal(const fp *a, const fp *b) {
  fp difference;
  fp_sub(&difference, a, b);
  return fp_is_zero(&difference);
}

static inline void fp2_add(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_add(&r->re, &a->re, &b->re);
  fp_add(&r->im, &a->im, &b->im);
}

static inline void fp2_sub(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_sub(&r->re, &a->re, &b->re);
  fp_sub(&r->im, &a->im, &b->im);
}

static inline void fp2_neg(fp2 *r, const fp2 *a) {
  fp_neg(&r->re, &a->re);
  fp_neg(&r->im, &a->im);
}

static inline void fp2_conjugate(fp2 *r, const fp2 *a) {
  r->re = a->re;
  fp_neg(&r->im, &a->im);
}

static inline void fp2_scale(fp2 *r, const fp2 *a, const fp *factor) {
  fp_mul(&r->re, &a->re, factor);
  fp_mul(&r->im, &a->im, factor);
}

/* re^2 + im^2, an unreduced sum of two. */
static inline void fp2_norm(fp *r, const fp2 *a) {
  fp re2;
  fp_square_times(&re2, &a->re, 1);
  fp_square_times(r, &a->im, 1);
  fp_add(r, r, &re2);
}

FC_NOINLINE void fp2_select(fp2 *r, ct_mask mask, const fp2 *if_true, const fp2 *if_false) {
  fp_select(&r->re, mask, &if_true->re, &if_false->re);
  fp_select(&r->im, mask, &if_true->im, &if_false->im);
}

static inline void fp2_negate_if(fp2 *r, ct_mask mask) {
  fp2 negative;
  fp2_neg(&negative, r);
  fp2_select(r, mask, &negative, r);
}

static inline ct_mask fp2_is_zero(const fp2 *a) {
  return fp_is_zero(&a->re) & fp_is_zero(&a->im);
}

static inline ct_mask fp2_equal(const fp2 *a, const fp2 *b) {
  return fp_equal(&a->re, &b->re) & fp_equal(&a->im, &b->im);
}

#endif
