/* The points of the group laws that work on one field element at a time, and what they do outside
 * their main loops. The x64 assembly relies on the order of the members. */
#ifndef FC_CURVE_EDWARDS_SERIAL_POINTS_H
#define FC_CURVE_EDWARDS_SERIAL_POINTS_H

#include "curve/edwards/types.h"

typedef extended point;

/* y + x, y - x and 2dxy. */
typedef struct {
  fp2 sum, difference, t2d;
} fixed_addend;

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

static inline void addend_negate(addend *restrict r, const addend *q) {
  fixed_addend_negate(&r->scaled, &q->scaled);
  r->z2 = q->z2;
}

#endif
