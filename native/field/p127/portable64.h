/* The portable kernel for 64-bit CPUs: products of two-word elements in plain C. */
#ifndef FC_FIELD_P127_PORTABLE64_H
#define FC_FIELD_P127_PORTABLE64_H

#include "field/p127/words64.h"

/* a*b mod p, in [0, p]. The high words are below 2^63, so `middle` cannot overflow; the product
 * is at most p^2, so both its low 127 bits and the rest are at most p. */
FC_INLINE fp fp_product(const fp *a, const fp *b) {
  FC_ASSERT((a->high | b->high) >> 63 == 0);
  uint128 low = (uint128)a->low * b->low;
  uint128 middle = (uint128)a->low * b->high + (uint128)a->high * b->low + (low >> 64);
  uint128 rest = ((uint128)a->high * (b->high << 1)) + (middle >> 63);
  fp r;
  fp_set(&r, fp_fold(((middle << 64 | (uint64_t)low) & FP_P) + rest));
  return r;
}

FC_NOINLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  *r = fp_product(a, b);
}

FC_NOINLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  fp x = *a;
  for (uint32_t i = 0; i < count; i++) {
    x = fp_product(&x, &x);
  }
  *r = x;
}

FC_NOINLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  fp rr = fp_product(&a->re, &b->re);
  fp ii = fp_product(&a->im, &b->im);
  fp ri = fp_product(&a->re, &b->im);
  fp ir = fp_product(&a->im, &b->re);
  fp_sub(&r->re, &rr, &ii);
  fp_add(&r->im, &ri, &ir);
}

FC_NOINLINE void fp2_square(fp2 *r, const fp2 *a) {
  fp sum;
  fp difference;
  fp cross = fp_product(&a->re, &a->im);
  fp_add(&sum, &a->re, &a->im);
  fp_sub(&difference, &a->re, &a->im);
  r->re = fp_product(&sum, &difference);
  fp_add(&r->im, &cross, &cross);
}

#endif
