/* Double-and-add and halve-and-add over a non-adjacent form of width 4, for public scalars
 * (Negre and Robert, Algorithms 7 to 9).
 *
 * With the digits d_i of 2^t k mod n, kP is the sum of d_i 2^(i-t) P. The digits from t up take
 * doublings and those below take halvings, so t chooses between the methods or splits the work. */
#ifndef FC_CURVE_NIST_NAF_VARTIME_H
#define FC_CURVE_NIST_NAF_VARTIME_H

#include "curve/nist/projective_vartime.h"
#include "field/trinomial/half_trace_vartime.h"
#include "scalar/recode.h"

enum { NAF_WIDTH = 4, NAF_ENTRIES = 1 << (NAF_WIDTH - 2) };

/* One of the two sums. n is barely above 2^(m-1), so m digits are enough. */
typedef struct {
  switches sw;
  int split;
  const int8_t *digits;
  const decoded *base;
  projective sum;
} naf_job;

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

/* P, 3P, 5P and 7P. */
FC_NOINLINE void affine_odd_multiples_vartime(switches sw, affine table[NAF_ENTRIES],
                                              const affine *p) {
  projective multiples[NAF_ENTRIES] = {{p->x, p->y, GF_ONE, GF_ONE}};
  projective twice = multiples[0];
  gf zs[NAF_ENTRIES] = {GF_ONE};
  gf inverses[NAF_ENTRIES];
  kk_double(sw, &twice);
  for (int i = 1; i < NAF_ENTRIES; i++) {
    multiples[i] = multiples[i - 1];
    kk_add_vartime(&multiples[i], &twice);
    zs[i] = multiples[i].z;
  }
  invert_all(inverses, zs, NAF_ENTRIES);
  for (int i = 0; i < NAF_ENTRIES; i++) {
    table[i] = (affine){gf_times(multiples[i].x, inverses[i]),
                        gf_times(multiples[i].y, gf_squared(inverses[i]))};
  }
}

FC_NOINLINE void sum_by_doubling_vartime(naf_job *job, bool kim_kim) {
  affine table[NAF_ENTRIES];
  projective sum = INFINITE_POINT;
  affine_odd_multiples_vartime(job->sw, table, &job->base->at);
  for (int i = ORDER_BITS - 1; i >= job->split; i--) {
    int digit = (int)job->digits[i];
    (kim_kim ? kk_double : ld_double)(job->sw, &sum);
    if (digit != 0) {
      affine entry = signed_affine_vartime(&table[__builtin_abs(digit) / 2], digit);
      (kim_kim ? kk_add_affine_vartime : ld_add_affine_vartime)(job->sw, &sum, &entry);
    }
  }
  sum.t = gf_squared(sum.z);
  job->sum = sum;
}

/* The half of order n of (x, y), as (x, slope) with slope = x + y/x. With w = H(x + 1) and
 * t = y + xw, it is (sqrt(t + x), w) if Tr(t) = 0, and (sqrt(t), w + 1) if not. */
FC_INLINE void halve_vartime(switches sw, const gf *table, gf *x, gf *slope) {
  gf w = half_trace_vartime(table, gf_add(*x, GF_ONE));
  gf t = gf_mul(sw, *x, gf_add3(*x, *slope, w));
  ct_mask other = gf_trace(t);
  *slope = gf_add(w, gf_keep(GF_ONE, other));
  *x = gf_root(gf_add(t, gf_keep(*x, ~other)));
}

/* Each half goes to the bucket of its digit, and the buckets are weighed 1, 3, 5, 7 at the end. */
FC_NOINLINE void sum_by_halving_vartime(naf_job *job) {
  const gf *table = half_trace_table();
  projective buckets[NAF_ENTRIES] = {INFINITE_POINT, INFINITE_POINT, INFINITE_POINT,
                                     INFINITE_POINT};
  gf x = job->base->at.x;
  gf slope = gf_add(x, job->base->ratio);
  for (int i = job->split - 1; i >= 0; i--) {
    int digit = (int)job->digits[i];
    halve_vartime(job->sw, table, &x, &slope);
    if (digit != 0) {
      affine half =
          signed_affine_vartime(&(affine){x, gf_mul(job->sw, x, gf_add(x, slope))}, digit);
      kk_add_affine_vartime(job->sw, &buckets[__builtin_abs(digit) / 2], &half);
    }
  }
  job->sum = INFINITE_POINT;
  for (int j = NAF_ENTRIES - 1; j > 0; j--) {
    kk_add_vartime(&job->sum, &buckets[j]);
    kk_add_vartime(&buckets[j - 1], &buckets[j]);
  }
  kk_double(job->sw, &job->sum);
  kk_add_vartime(&job->sum, &buckets[0]);
}

FC_NOINLINE void multiply_halving_vartime(switches sw, projective *r, const decoded *p,
                                          const scalar *k) {
  int8_t digits[ORDER_BITS];
  naf_job job = {sw, ORDER_BITS, digits, p, INFINITE_POINT};
  recode_split_vartime(digits, k, job.split);
  sum_by_halving_vartime(&job);
  *r = job.sum;
}

#endif
