/* Double-and-add on B-233 and B-409, for public scalars (Negre and Robert, Algorithm 7), with Kim
 * and Kim's formulas or with Lopez and Dahab's. curve/nist/naf_vartime.h has the digits. */
#ifndef FC_METHODS_NIST_DOUBLING_VARTIME_H
#define FC_METHODS_NIST_DOUBLING_VARTIME_H

#include "curve/nist/naf_vartime.h"

/* Lopez and Dahab's doubling (Table 6), which does not keep T. 4M + 5S. */
FC_NOINLINE void ld_double(switches sw, projective *p) {
  gf xx = gf_square(sw, p->x);
  gf zz = gf_square(sw, p->z);
  gf u = gf_mul(sw, CURVE_B, gf_square(sw, zz));
  gf x = gf_add(gf_square(sw, xx), u);
  gf z = gf_mul(sw, xx, zz);
  *p = (projective){x, gf_dot(sw, u, z, x, gf_add3(z, gf_square(sw, p->y), u)), z, GF_ZERO};
}

/* Their mixed addition (Table 6). 9M + 4S. */
FC_NOINLINE void ld_add_affine_vartime(switches sw, projective *p, const affine *q) {
  gf_factor bb;
  gf_factor z;
  gf zz = gf_square(sw, p->z);
  gf a = gf_add(p->y, gf_mul(sw, q->y, zz));
  gf b = gf_add(p->x, gf_mul(sw, q->x, p->z));
  if (add_exception_vartime(sw, p, q, b, a)) {
    return;
  }
  gf c = gf_mul(sw, p->z, b);
  gf e = gf_mul(sw, a, c);
  gf cc = gf_square(sw, c);
  gf_share(sw, &bb, gf_square(sw, b));
  gf_share(sw, &z, cc);
  gf x = gf_add(gf_square_plus(sw, a, &bb, gf_add(c, zz)), e);
  gf y = gf_dot_shared(sw, &z, gf_dot_shared(sw, &z, q->y, q->x, e), x, gf_add(e, cc));
  *p = (projective){x, y, cc, GF_ZERO};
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

FC_NOINLINE void sum_by_doubling_vartime(naf_sum *part, bool kim_kim) {
  affine table[NAF_ENTRIES];
  projective sum = INFINITE_POINT;
  affine_odd_multiples_vartime(part->sw, table, &part->base->at);
  for (int i = ORDER_BITS - 1; i >= part->split; i--) {
    int digit = (int)part->digits[i];
    (kim_kim ? kk_double : ld_double)(part->sw, &sum);
    if (digit != 0) {
      affine entry = signed_affine_vartime(&table[__builtin_abs(digit) / 2], digit);
      (kim_kim ? kk_add_affine_vartime : ld_add_affine_vartime)(part->sw, &sum, &entry);
    }
  }
  sum.t = gf_squared(sum.z);
  part->sum = sum;
}

#endif
