/* Affine points in lanes, on the curve y^2 + xy = x^3 + ux^2 + B^4. Its points are those of
 * lambda.h with their coordinates raised to the fourth power, which is what decoding gives, and its
 * constant has a cheap fourth root.
 *
 * Each operation works on many points, whose divisors share an inversion. Only their norms go
 * through it, so an inverse costs six products of the subfield: as much as two of the whole field
 * (M). Every point must be finite and of order r. Then neither x nor x + B is zero. */
#ifndef FC_CURVE_GLS254_AFFINE_LANES_H
#define FC_CURVE_GLS254_AFFINE_LANES_H

#include "field/gf254/lanes.h"

typedef struct {
  gf254s x, y;
} affine_lanes;

/* B = 1 + z^27. */
enum { B_SHIFT = 27 };

LANES_FUNCTION void lanes_times_b(gf127s *r, const gf127s *a) {
  gf127s_shift(r, a, B_SHIFT);
  gf127s_add(r, r, a);
}

/* psi(x, y) = (x', y' + ux'), where a prime marks the conjugate. */
LANES_FUNCTION void lanes_psi_if(affine_lanes *p, lane_mask mask) {
  gf127s_add_if(&p->y.v0, &p->y.v0, &p->y.v1, mask);
  gf127s_add_if(&p->y.v0, &p->y.v0, &p->x.v1, mask);
  gf127s_add_if(&p->y.v1, &p->y.v1, &p->x.v0, mask);
  gf127s_add_if(&p->x.v0, &p->x.v0, &p->x.v1, mask);
}

LANES_FUNCTION void lanes_negate_if(affine_lanes *p, lane_mask mask) {
  gf127s_add_if(&p->y.v0, &p->y.v0, &p->x.v0, mask);
  gf127s_add_if(&p->y.v1, &p->y.v1, &p->x.v1, mask);
}

/* x + y/x, given the inverse of the norm of x. */
LANES_FUNCTION void lanes_lambda(gf254s *r, const affine_lanes *p, const gf127s *inverse) {
  gf254s_scale_conjugate(r, &p->x, inverse);
  gf254s_mul(r, r, &p->y);
  gf254s_add(r, r, &p->x);
}

/* 2P from P's x and lambda, which needs no division. Neither may lie in the result, and lambda is
 * overwritten. */
LANES_FUNCTION void lanes_double(affine_lanes *r, const gf254s *x, gf254s *lambda) {
  gf254s_square(&r->x, lambda);
  gf254s_add(&r->x, &r->x, lambda);
  gf254s_add_u(&r->x);
  gf127s_add_word(&lambda->v0, 1);
  gf254s_mul(lambda, lambda, &r->x);
  gf254s_square(&r->y, x);
  gf254s_add(&r->y, &r->y, lambda);
}

/* The norms of x and of x + B. */
LANES_FUNCTION void lanes_quadruple_start(gf127s norms[2], const affine_lanes *p) {
  gf254s_norm(&norms[0], &p->x);
  lanes_times_b(&norms[1], &p->x.v1);
  gf127s_add(&norms[1], &norms[1], &norms[0]);
  gf127s_add_word(&norms[1], 1 | UINT64_C(1) << 2 * B_SHIFT);
}

/* 4P, given the inverses of those two norms. With P's lambda l, 2P has x = l^2 + l + u and the
 * lambda l^2 + u + (B/(x + B))^4. 6M in all. */
LANES_FUNCTION void lanes_quadruple_finish(affine_lanes *p, const gf127s inverses[2]) {
  gf254s x;
  gf254s lambda;
  lanes_lambda(&x, p, &inverses[0]);
  lanes_times_b(&lambda.v0, &inverses[1]);
  gf127s_add_word(&p->x.v0, 1 | UINT64_C(1) << B_SHIFT);
  gf254s_scale_conjugate(&p->x, &p->x, &lambda.v0);
  gf254s_square(&p->y, &p->x);
  gf254s_square(&lambda, &p->y);
  gf254s_square(&p->y, &x);
  gf254s_add_u(&p->y);
  gf254s_add(&x, &x, &p->y);
  gf254s_add(&lambda, &lambda, &p->y);
  lanes_double(p, &x, &lambda);
}

/* The slope of the line through P and Q, as rise/run. They must be neither equal nor opposite,
 * unless `any` is set: then the tangent at P stands in for a vertical line. */
LANES_FUNCTION void lanes_slope(gf254s *rise, gf254s *run, const affine_lanes *p,
                                const affine_lanes *q, bool any) {
  gf254s_add(run, &p->x, &q->x);
  if (any) {
    const lane_mask vertical = gf254s_equal(&p->x, &q->x);
    gf254s_select(run, vertical, &p->x, run);
    gf254s_square(rise, &p->x);
    gf254s_select(rise, vertical, rise, &q->y);
  }
  gf254s_add(rise, &p->y, any ? rise : &q->y);
}

LANES_FUNCTION void lanes_add_start(gf127s *norm, const affine_lanes *p, const affine_lanes *q,
                                    bool any) {
  gf254s rise;
  gf254s run;
  lanes_slope(&rise, &run, p, q, any);
  gf254s_norm(norm, &run);
}

/* P + Q, given the inverse of that norm; with `any`, 2P for Q = -P. 4M in all. r may be p. */
LANES_FUNCTION void lanes_add_finish(affine_lanes *r, const affine_lanes *p, const affine_lanes *q,
                                     const gf127s *inverse, bool any) {
  gf254s slope;
  gf254s term;
  lanes_slope(&slope, &term, p, q, any);
  gf254s_scale_conjugate(&term, &term, inverse);
  gf254s_mul(&slope, &slope, &term);
  gf254s_square(&term, &slope);
  gf254s_add(&term, &term, &slope);
  gf254s_add(&term, &term, &q->x);
  gf254s_add_u(&term); /* the sum's x, plus P's */
  gf254s_mul(&slope, &slope, &term);
  gf254s_add(&r->x, &p->x, &term);
  gf254s_add(&r->y, &p->y, &slope);
  gf254s_add(&r->y, &r->y, &r->x);
}

#endif
