/* GLS254: y^2 + xy = x^3 + ux^2 + 1 + z^27 over GF(2^254), with 2r points for a 254-bit prime r.
 *
 * Variable-base multiplication runs in lambda coordinates. Everything else uses the complete
 * formulas, since an attacker may choose the operands there. */
#ifndef FC_CURVE_GLS254_CURVE_H
#define FC_CURVE_GLS254_CURVE_H

#include "curve/comb.h"
#include "curve/gls254/map.h"
#include "curve/gls254/multiply.h"

/* Whatever decodes lies in the group. */
#define decode_in_group decode_point

static inline fc_status check_in_group(const decoded *p) {
  (void)p;
  return FC_STATUS_OK;
}

/* `npm run bench -- methods` compares the methods. */
FC_NOINLINE void multiply_fastest(lambda_point *r, const lambda_affine *p, const scalar *k) {
#ifdef CLMUL_EMULATED
  multiply_2dt(r, p, k, 4);
#else
  multiply_2dt(r, p, k, 3);
#endif
}

static inline void point_multiply(point *r, const decoded *p, const scalar *k) {
  point_multiply_by(multiply_fastest, r, p, k);
}

static inline void point_multiply_cleared(point *r, const decoded *p, const scalar *k) {
  point_multiply(r, p, k);
}

/* This uses the constant-time multiplications: a wNAF over halves of 128 bits would gain little. */
static inline void point_double_multiply_vartime(point *r, const scalar *k, const scalar *l,
                                                 const decoded *p) {
  point fixed;
  multiply_comb(&fixed, k);
  point_multiply(r, p, l);
  point_add(r, r, &fixed);
}

#endif
