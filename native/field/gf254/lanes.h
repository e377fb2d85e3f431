/* GF(2^254) in lanes: an element holds LANES values, and an operation works on each of them.
 *
 * The kernel gives the subfield: LANES, the type gf127s, the type lane_mask, which is a secret
 * condition for each lane, and the functions declared here. Elements can take kilobytes, so they go
 * by pointer. A result may be one of the operands, except in squares and shifts. */
#ifndef FC_FIELD_GF254_LANES_H
#define FC_FIELD_GF254_LANES_H

#include "field/gf254/field.h"
#include "field/invert_many.h"

#if KERNEL_IS(portable) || KERNEL_IS(simd128)
#include "field/gf254/lanes_sliced.h"
#elif KERNEL_IS(pmull) || KERNEL_IS(x64) || KERNEL_IS(vpclmul) || KERNEL_IS(avx512)
#include "field/gf254/lanes_clmul.h"
#else
#error "this kernel has no lanes"
#endif

/* These keep all 128 bits of each lazy element. */
static void gf127s_load(gf127s *r, const gf127 values[LANES]);
static void gf127s_store(gf127 values[LANES], const gf127s *a);

static void gf127s_add(gf127s *r, const gf127s *a, const gf127s *b);
static void gf127s_add_if(gf127s *r, const gf127s *a, const gf127s *b, lane_mask mask); /* else a */
static void gf127s_add_word(gf127s *r, uint64_t word); /* a public constant */
static void gf127s_select(gf127s *r, lane_mask mask, const gf127s *if_true, const gf127s *if_false);

static void gf127s_mul(gf127s *r, const gf127s *a, const gf127s *b);
static void gf127s_square(gf127s *r, const gf127s *a);
static void gf127s_shift(gf127s *r, const gf127s *a, int n); /* a z^n, for 0 < n < 63 */

/* Whether bit i is set, and whether any of the 128 bits is. */
static lane_mask gf127s_bit(const gf127s *a, int i);
static lane_mask gf127s_any_bit(const gf127s *a);

typedef struct {
  gf127s v0, v1;
} gf254s;

/* The multiples of the modulus are those that z takes to a multiple of z^128 + z^64 + z. */
FC_INLINE lane_mask gf127s_is_zero(const gf127s *a) {
  gf127s shifted;
  gf127s_shift(&shifted, a, 1);
  return ~gf127s_any_bit(&shifted);
}

#define MULTIPLY_ONE(r, a, b) (*(r) = gf127_mul_once(*(a), *(b)))
#define INVERT_ONE(r, a) (*(r) = gf127_invert(*(a)))
DEFINE_INVERT_MANY(gf127_invert_many, gf127, MULTIPLY_ONE, INVERT_ONE)

/* The lanes share one inversion, so none may be zero. */
FC_NOINLINE void gf127s_invert(gf127s *r, const gf127s *a) {
  gf127 values[LANES];
  gf127 inverses[LANES];
  gf127s_store(values, a);
  gf127_invert_many(inverses, values, LANES);
  gf127s_load(r, inverses);
}

DEFINE_INVERT_MANY(gf127s_invert_many, gf127s, gf127s_mul, gf127s_invert)

LANES_FUNCTION void gf254s_add(gf254s *r, const gf254s *a, const gf254s *b) {
  gf127s_add(&r->v0, &a->v0, &b->v0);
  gf127s_add(&r->v1, &a->v1, &b->v1);
}

LANES_FUNCTION void gf254s_select(gf254s *r, lane_mask mask, const gf254s *if_true,
                                  const gf254s *if_false) {
  gf127s_select(&r->v0, mask, &if_true->v0, &if_false->v0);
  gf127s_select(&r->v1, mask, &if_true->v1, &if_false->v1);
}

/* a for both masks, b for the first alone, c for the second alone, and d for neither. */
LANES_FUNCTION void gf254s_select_of_four(gf254s *r, lane_mask first, lane_mask second,
                                          const gf254s *a, const gf254s *b, const gf254s *c,
                                          const gf254s *d) {
  gf254s other;
  gf254s_select(&other, second, c, d);
  gf254s_select(r, second, a, b);
  gf254s_select(r, first, r, &other);
}

LANES_FUNCTION lane_mask gf254s_equal(const gf254s *a, const gf254s *b) {
  gf254s difference;
  gf254s_add(&difference, a, b);
  return gf127s_is_zero(&difference.v0) & gf127s_is_zero(&difference.v1);
}

FC_INLINE void gf254s_add_u(gf254s *r) {
  gf127s_add_word(&r->v1, 1);
}

LANES_FUNCTION void gf254s_square(gf254s *r, const gf254s *a) {
  gf127s_square(&r->v0, &a->v0);
  gf127s_square(&r->v1, &a->v1);
  gf127s_add(&r->v0, &r->v0, &r->v1);
}

LANES_FUNCTION void gf254s_mul(gf254s *r, const gf254s *a, const gf254s *b) {
  gf127s sums;
  gf127s low;
  gf127s_add(&sums, &a->v0, &a->v1);
  gf127s_add(&low, &b->v0, &b->v1);
  gf127s_mul(&sums, &sums, &low);
  gf127s_mul(&low, &a->v0, &b->v0);
  gf127s_mul(&r->v0, &a->v1, &b->v1);
  gf127s_add(&r->v0, &r->v0, &low);
  gf127s_add(&r->v1, &sums, &low);
}

/* a times its conjugate. */
LANES_FUNCTION void gf254s_norm(gf127s *r, const gf254s *a) {
  gf127s term;
  gf127s_add(&term, &a->v0, &a->v1);
  gf127s_square(r, &term);
  gf127s_mul(&term, &a->v0, &a->v1);
  gf127s_add(r, r, &term);
}

/* The conjugate of a, times `factor`. That is 1/a if the factor is the inverse of its norm. */
LANES_FUNCTION void gf254s_scale_conjugate(gf254s *r, const gf254s *a, const gf127s *factor) {
  gf127s_mul(&r->v0, &a->v0, factor);
  gf127s_mul(&r->v1, &a->v1, factor);
  gf127s_add(&r->v0, &r->v0, &r->v1);
}

#endif
