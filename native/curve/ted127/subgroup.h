/* Ted127's group is Z/2 x Z/4 x Z/r. This file clears the cofactor, and tests whether a point lies
 * in Z/r. */
#ifndef FC_CURVE_TED127_SUBGROUP_H
#define FC_CURVE_TED127_SUBGROUP_H

#include "curve/edwards/points.h"
#include "curve/multiples.h"

/* Multiplies by 8. A doubling, unlike an addition, is right for every affine point. */
static inline void point_into_group(point *p) {
  point_double_times(p, 3);
}

enum { DOUBLINGS_INTO_GROUP = 0 };

static inline void point_near_group(point *p) {
  point_into_group(p);
}

/* False for zero. If a = w^2, then a is a fourth power when norm(w) is a square. That norm is a
 * root s of norm(a), the one for which 2(Re a + s) = (2 Re w)^2 is a square; of the two roots,
 * fp_root gives the one that is a square itself. A real a passes, as it should since (p + 1)/4 is
 * whole: 2(a + s) is then 4s or 0. */
static inline ct_mask fp2_is_fourth_power(const fp2 *a) {
  fp norm;
  fp s;
  fp back;
  fp re;
  fp im;
  fp2_to_parts(&re, &im, a);
  fp2_norm(&norm, a);
  fp_root(&s, &norm);
  fp_square_times(&back, &s, 1);
  fp_add(&s, &s, &re);
  fp_neg(&s, &s); /* in place of doubling, as -2 is a square */
  return fp_equal(&back, &norm) & fp_is_square(&s) & ~fp_is_zero(&norm);
}

/* Whether P lies in the group of order r, which is 4 times the curve.
 *
 * As on FourQ, that is when its Tate pairings with generators of the small part are 1. Up to powers
 * that do not matter, the function of the point of order 2 at (infinity, c) is (y - c)(1 - y), and
 * that of (i, 0), of order 4, is (1 + y)(1 - y)^3 (x(x - i))^2. Both are scaled to be 1 at the
 * generator. The second vanishes at some points of small order, of which O is admitted
 * separately. */
FC_NOINLINE ct_mask affine_in_group(const affine *p) {
  static const fp2 unit = FP2_CONSTANT((0, 0), (0, 1));
  fp2 below;
  fp2 value;
  fp2 factor;
  fp2_sub(&below, &FP2_ONE, &p->y);
  fp2_sub(&value, &p->y, &CURVE_C);
  fp2_mul(&value, &value, &below);
  fp2_mul(&value, &value, &PAIRING_2_SCALE);
  const ct_mask square = fp2_is_square(&value);

  fp2_sub(&value, &p->x, &unit);
  fp2_mul(&value, &value, &p->x);
  fp2_mul(&value, &value, &below);
  fp2_square(&value, &value);
  fp2_add(&factor, &FP2_ONE, &p->y);
  fp2_mul(&factor, &factor, &below);
  fp2_mul(&value, &value, &factor);
  fp2_mul(&value, &value, &PAIRING_4_SCALE);
  return (square & fp2_is_fourth_power(&value)) | fp2_is_zero(&below);
}

#endif
