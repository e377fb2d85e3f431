/* GLS254's prime-order group, with Pornin's formulas that have no exceptions (ePrint 2022/1325).
 *
 * Its elements are the points P + N of y^2 + xy = x^3 + ux^2 + B^2 x, for P of order r and
 * N = (0, 0), which is the neutral. They are held as x = BX/Z and s = BS/Z^2 with T = XZ, where
 * s = y + x^2 + ux + B^2. This is a group law for curve/comb.h and curve/wnaf.h. */
#ifndef FC_CURVE_GLS254_COMPLETE_H
#define FC_CURVE_GLS254_COMPLETE_H

#include "curve/gls254/constants.h"
#include "field/gf254/field.h"

typedef struct {
  gf254 x, s, z, t;
} point;

typedef point addend;

/* Z = 1 and T = X. */
typedef struct {
  gf254 x, s;
} fixed_addend;

/* B = 1 + z^27 is the constant of the curve. */
FC_INLINE gf254 times_b(gf254 a) {
  return gf254_add(a, gf254_shift(a, 27));
}

static inline void point_set_neutral(point *r) {
  *r = (point){GF254_ZERO, times_b(GF254_ONE), GF254_ONE, GF254_ZERO};
}

static inline void point_set_generator(point *r) {
  *r = (point){GENERATOR[0], GENERATOR[1], GF254_ONE, GENERATOR[0]};
}

FC_NOINLINE void point_double(point *r, const point *p) {
  gf254 tt = gf254_square(p->t);
  gf254 eta = gf254_add(p->s, gf254_times_u(p->t));
  gf254 delta = gf254_mul(eta, gf254_add(eta, p->t));
  gf254 epsilon = gf254_square(gf254_add3(eta, p->t, times_b(gf254_square(p->z))));
  gf254 x = times_b(tt);
  gf254 z = gf254_add(delta, gf254_times_u(tt));
  gf254 s = gf254_mul(epsilon, gf254_add3(epsilon, z, tt));
  *r = (point){x, times_b(gf254_add(s, gf254_square(gf254_add(delta, times_b(x))))), z,
               gf254_mul(x, z)};
}

/* `zz` is Z1 Z2. */
FC_INLINE void point_add_parts(point *r, const point *p, gf254 x2, gf254 s2, gf254 t2, gf254 zz) {
  gf254 xi = gf254_square(gf254_mul(p->x, x2));
  gf254 zeta = gf254_square(zz);
  gf254 sigma = gf254_mul(p->s, s2);
  gf254 delta = gf254_mul(gf254_add(p->s, p->t), gf254_add(s2, t2));
  gf254 epsilon = gf254_times_u2(gf254_mul(p->t, t2));
  gf254 x = gf254_add(delta, sigma);
  gf254 z = times_b(gf254_add(xi, zeta));
  gf254 s = gf254_dot(zeta, gf254_add(sigma, epsilon), xi, gf254_add(delta, epsilon));
  *r = (point){x, times_b(s), z, gf254_mul(x, z)};
}

FC_NOINLINE void point_add(point *r, const point *p, const addend *q) {
  point_add_parts(r, p, q->x, q->s, q->t, gf254_mul(p->z, q->z));
}

FC_NOINLINE void point_add_fixed(point *r, const point *p, const fixed_addend *q) {
  point_add_parts(r, p, q->x, q->s, q->x, p->z);
}

static inline void addend_from_point(addend *r, const point *p) {
  *r = *p;
}

static inline void addend_negate(addend *r, const addend *q) {
  *r = (addend){q->x, gf254_add(q->s, q->t), q->z, q->t};
}

static inline void fixed_addend_negate(fixed_addend *r, const fixed_addend *q) {
  *r = (fixed_addend){q->x, gf254_add(q->s, q->x)};
}

/* Multiplies by mu, a square root of -1. */
static inline void point_endomorphism(point *r, const point *p) {
  gf254 t = gf254_conjugate(p->t);
  *r = (point){gf254_conjugate(p->x), gf254_add(gf254_conjugate(p->s), gf254_times_u2(t)),
               gf254_conjugate(p->z), t};
}

FC_INLINE void fixed_addend_select(fixed_addend *r, const fixed_addend *table, uint32_t count,
                                   uint32_t index, uint32_t negative) {
  gf254 x = GF254_ZERO;
  gf254 s = GF254_ZERO;
  FC_UNROLL_NATIVE
  for (int32_t i = 0; i < (int32_t)count; i++) {
    x = gf254_add(x, gf254_keep_at(table[i].x, i, (int32_t)index));
    s = gf254_add(s, gf254_keep_at(table[i].s, i, (int32_t)index));
  }
  *r = (fixed_addend){x, gf254_add(s, gf254_keep(x, ct_from_bit(negative)))};
}

/* `count` is a multiple of 16. */
FC_NOINLINE void fixed_addends_from(fixed_addend *r, const addend *q, int count) {
  enum { BATCH = 16 };
  gf254 inverses[BATCH];
  gf254 spare[BATCH];
  for (; count > 0; count -= BATCH, r += BATCH, q += BATCH) {
    for (int i = 0; i < BATCH; i++) {
      inverses[i] = q[i].z;
    }
    gf254_invert_all(inverses, spare, BATCH);
    for (int i = 0; i < BATCH; i++) {
      r[i] = (fixed_addend){gf254_mul(q[i].x, inverses[i]),
                            gf254_mul(q[i].s, gf254_square(inverses[i]))};
    }
  }
}

#endif
