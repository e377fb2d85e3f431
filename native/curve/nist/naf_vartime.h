/* Double-and-add and halve-and-add over a non-adjacent form of width 4, for public scalars
 * (Negre and Robert, Algorithms 7 to 9).
 *
 * With the digits d_i of 2^t k mod n, kP is the sum of d_i 2^(i-t) P. The digits from t up take
 * doublings and those below take halvings, so t chooses between the methods or splits the work. */
#ifndef FC_CURVE_NIST_NAF_VARTIME_H
#define FC_CURVE_NIST_NAF_VARTIME_H

#include "curve/nist/projective_vartime.h"
#include "scalar/recode.h"

#if FC_METHODS
#include "methods/nist_half_trace_vartime.h"
#else
#include "field/trinomial/half_trace_vartime.h"
#endif

enum { NAF_WIDTH = 4, NAF_ENTRIES = 1 << (NAF_WIDTH - 2) };

/* The sum by doublings or the one by halvings, with t in `split`. n is barely above 2^(m-1), so m
 * digits are enough. */
typedef struct {
  switches sw;
  int split;
  const int8_t *digits;
  const decoded *base;
  projective sum;
} naf_sum;

static inline void recode_split_vartime(int8_t digits[ORDER_BITS], const scalar *k, int split) {
  scalar shifted = {{0}};
  shifted.word[split / 64] = UINT64_C(1) << split % 64;
  scalar_mul(&shifted, &shifted, k);
  zero_bytes(digits, ORDER_BITS);
  int carry = 0;
  for (int i = 0; i < ORDER_BITS; i++) {
    int window = (int)scalar_bits(&shifted, i, NAF_WIDTH) + carry;
    if (window % 2 == 1) {
      carry = window >> (NAF_WIDTH - 1);
      digits[i] = (int8_t)(window - (carry << NAF_WIDTH));
      i += NAF_WIDTH - 1;
    }
  }
}

static inline affine signed_affine_vartime(const affine *p, int digit) {
  return (affine){p->x, digit < 0 ? gf_add(p->x, p->y) : p->y};
}

/* The half of order n of (x, y), as (x, slope) with slope = x + y/x. With w = H(x + 1) and
 * t = y + xw, it is (sqrt(t + x), w) if Tr(t) = 0, and (sqrt(t), w + 1) if not. It costs 1M, a
 * half-trace and a root. */
FC_INLINE void halve_vartime(switches sw, const gf *table, gf *x, gf *slope) {
  gf w = half_trace_vartime(table, gf_add(*x, GF_ONE));
  gf t = gf_mul(sw, *x, gf_add3(*x, *slope, w));
  ct_mask other = gf_trace(t);
  *slope = gf_add(w, gf_keep(GF_ONE, other));
  *x = gf_root(gf_add(t, gf_keep(*x, ~other)));
}

/* It need not keep T. */
typedef void mixed_addition(switches sw, projective *p, const affine *q);

/* Each half goes to the bucket of its digit, and the buckets are weighed 1, 3, 5, 7 at the end. */
FC_INLINE void sum_by_halving_vartime(naf_sum *part, mixed_addition *add) {
  const gf *table = half_trace_table();
  projective buckets[NAF_ENTRIES] = {INFINITE_POINT, INFINITE_POINT, INFINITE_POINT,
                                     INFINITE_POINT};
  gf x = part->base->at.x;
  gf slope = gf_add(x, part->base->ratio);
  for (int i = part->split - 1; i >= 0; i--) {
    int digit = (int)part->digits[i];
    halve_vartime(part->sw, table, &x, &slope);
    if (digit != 0) {
      affine half =
          signed_affine_vartime(&(affine){x, gf_mul(part->sw, x, gf_add(x, slope))}, digit);
      add(part->sw, &buckets[__builtin_abs(digit) / 2], &half);
    }
  }
  for (int j = 0; j < NAF_ENTRIES; j++) {
    buckets[j].t = gf_squared(buckets[j].z);
  }
  part->sum = INFINITE_POINT;
  for (int j = NAF_ENTRIES - 1; j > 0; j--) {
    kk_add_vartime(&part->sum, &buckets[j]);
    kk_add_vartime(&buckets[j - 1], &buckets[j]);
  }
  kk_double(part->sw, &part->sum);
  kk_add_vartime(&part->sum, &buckets[0]);
}

FC_NOINLINE void multiply_halving_vartime(switches sw, projective *r, const decoded *p,
                                          const scalar *k) {
  int8_t digits[ORDER_BITS];
  naf_sum part = {sw, ORDER_BITS, digits, p, INFINITE_POINT};
  recode_split_vartime(digits, k, part.split);
  sum_by_halving_vartime(&part, kk_add_affine_vartime);
  *r = part.sum;
}

#endif
