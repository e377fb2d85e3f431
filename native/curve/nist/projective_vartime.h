/* The formulas of Negre and Robert's paper, for public data: they branch on their exceptions. */
#ifndef FC_CURVE_NIST_PROJECTIVE_VARTIME_H
#define FC_CURVE_NIST_PROJECTIVE_VARTIME_H

#include "curve/nist/complete.h"

static const projective INFINITE_POINT = {{{{1}}}, {{{0}}}, {{{0}}}, {{{0}}}};

/* Kim and Kim's doubling. 4M + 5S, of which two products are with b. */
FC_NOINLINE void kk_double(switches sw, projective *p) {
  gf_factor b;
  gf_share(sw, &b, CURVE_B);
  gf xx = gf_square(sw, p->x);
  gf yy = gf_square(sw, p->y);
  gf z = gf_mul(sw, p->t, xx);
  gf t = gf_square(sw, z);
  gf x = gf_square_plus(sw, xx, &b, gf_square(sw, p->t));
  gf y = gf_dot_shared(sw, &b, t, yy, gf_add3(yy, x, z));
  *p = (projective){x, gf_add(y, t), z, t};
}

/* Does P + Q and returns true where the formulas would fail: for an infinite P, or for P = Q, when
 * both differences of coordinates are zero. */
static inline bool add_exception_vartime(switches sw, projective *p, const affine *q, gf dx,
                                         gf dy) {
  bool infinite = gf_is_zero(p->z) != 0;
  if (!infinite && !(gf_is_zero(dx) && gf_is_zero(dy))) {
    return false;
  }
  *p = (projective){q->x, q->y, GF_ONE, GF_ONE};
  if (!infinite) {
    kk_double(sw, p);
  }
  return true;
}

/* Kim and Kim's mixed addition. 8M + 4S. */
FC_NOINLINE void kk_add_affine_vartime(switches sw, projective *p, const affine *q) {
  gf_factor c;
  gf a = gf_add(p->x, gf_mul(sw, q->x, p->z));
  gf b = gf_add(p->y, gf_mul(sw, q->y, p->t));
  if (add_exception_vartime(sw, p, q, a, b)) {
    return;
  }
  gf_share(sw, &c, gf_mul(sw, a, p->z));
  gf d = gf_mul_shared(sw, &c, gf_add(b, c.value));
  gf z = gf_square(sw, c.value);
  gf t = gf_square(sw, z);
  gf x = gf_add(gf_square_plus(sw, b, &c, gf_square(sw, a)), d);
  *p = (projective){x, gf_dot(sw, gf_add(x, gf_mul(sw, q->x, z)), d, gf_add(q->x, q->y), t), z, t};
}

/* P + Q, both with their T. 13M + 3S. A multiplication runs it rarely, so it has no switches. */
FC_NOINLINE void kk_add_vartime(projective *p, const projective *q) {
  if (gf_is_zero(q->z) || gf_is_zero(p->z)) {
    *p = gf_is_zero(q->z) ? *p : *q;
    return;
  }
  gf a = gf_times(p->x, q->z);
  gf b = gf_times(q->x, p->z);
  gf g = gf_times(p->y, q->t);
  gf h = gf_times(q->y, p->t);
  if (gf_is_zero(gf_add(a, b)) && gf_is_zero(gf_add(g, h))) {
    kk_double(FASTEST, p);
    return;
  }
  gf aa = gf_squared(a);
  gf bb = gf_squared(b);
  gf f = gf_add(aa, bb);
  gf j = gf_times(gf_add(g, h), gf_add(a, b));
  gf z = gf_times(f, gf_times(p->z, q->z));
  gf x = gf_add(gf_times(a, gf_add(h, bb)), gf_times(b, gf_add(g, aa)));
  gf k = gf_add(gf_times(a, j), gf_times(f, g));
  *p = (projective){x, gf_add(gf_times(f, k), gf_times(gf_add(j, z), x)), z, gf_squared(z)};
}

#endif
