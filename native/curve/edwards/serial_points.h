/* Points as plain field elements, for the group laws that work on one product at a time. */
#ifndef FC_CURVE_EDWARDS_SERIAL_POINTS_H
#define FC_CURVE_EDWARDS_SERIAL_POINTS_H

#include "curve/edwards/types.h"

typedef extended point;

/* y + x, y - x and 2dxy. */
typedef struct {
  fp2 sum, difference, t2d;
} fixed_addend;

#define FIXED_ADDEND(a, b, c, d, e, f) {FP2_CONSTANT(a, b), FP2_CONSTANT(c, d), FP2_CONSTANT(e, f)}

/* Y + X, Y - X, 2dT and 2Z. */
typedef struct {
  fixed_addend scaled;
  fp2 z2;
} addend;

static inline void point_from_extended(point *r, const extended *p) {
  *r = *p;
}

static inline void point_to_projective(projective *r, const point *p) {
  *r = (projective){p->x, p->y, p->z};
}

/* 2M. */
static inline void addend_from_point(addend *r, const point *p) {
  fp2_mul(&r->scaled.t2d, &p->ta, &p->tb);
  fp2_add(&r->scaled.sum, &p->y, &p->x);
  fp2_sub(&r->scaled.difference, &p->y, &p->x);
  fp2_add(&r->z2, &p->z, &p->z);
  fp2_mul(&r->scaled.t2d, &r->scaled.t2d, &CURVE_2D);
}

static inline void fixed_addend_negate(fixed_addend *restrict r, const fixed_addend *q) {
  r->sum = q->difference;
  r->difference = q->sum;
  fp2_neg(&r->t2d, &q->t2d);
}

static inline void fixed_addend_negate_if(fixed_addend *r, ct_mask mask) {
  const fp2 sum = r->sum;
  fp2_select(&r->sum, mask, &r->difference, &sum);
  fp2_select(&r->difference, mask, &sum, &r->difference);
  fp2_negate_if(&r->t2d, mask);
}

static inline void addend_negate(addend *restrict r, const addend *q) {
  fixed_addend_negate(&r->scaled, &q->scaled);
  r->z2 = q->z2;
}

/* Divides by Z. */
static inline void fixed_addends_from(fixed_addend *r, const addend *q, int count) {
  for (int i = 0; i < count; i++) {
    fp2 factor;
    fp2_invert(&factor, &q[i].z2);
    fp2_add(&factor, &factor, &factor);
    fp2_mul(&r[i].sum, &q[i].scaled.sum, &factor);
    fp2_mul(&r[i].difference, &q[i].scaled.difference, &factor);
    fp2_mul(&r[i].t2d, &q[i].scaled.t2d, &factor);
  }
}

#endif
