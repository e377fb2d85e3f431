/* Picks the unit's curve, and declares what protocol/ needs of it beyond its group law. A curve
 * also defines POINT_BYTES, and the type `decoded` for a point that was read from bytes. Every
 * scalar here is reduced. */
#ifndef FC_CURVE_CURVE_H
#define FC_CURVE_CURVE_H

#include "curve/comb.h"
#include "generated/status.h"

#if CURVE_IS(fourq) || CURVE_IS(ted127)
#include "curve/edwards/group.h"
#elif CURVE_IS(gls254)
#include "curve/gls254/curve.h"
#elif CURVE_IS(b233) || CURVE_IS(b409)
#include "curve/nist/curve.h"
#else
#error "this curve has no group"
#endif

/* The first takes any point of the curve, and the second only one of the prime-order group. */
static fc_status decode_point(decoded *r, const uint8_t bytes[POINT_BYTES]);
static fc_status decode_in_group(decoded *r, const uint8_t bytes[POINT_BYTES]);

static void point_from_decoded(point *r, const decoded *p);
static void point_encode(uint8_t bytes[POINT_BYTES], const point *p);

/* A point as three field elements, from which any kernel can restore it. */
static void point_save(uint8_t *bytes, const point *p);
static void point_restore(point *r, const uint8_t *bytes);

/* k*P, for P in the group; and k times the cofactor times P, for any P. */
static void point_multiply(point *r, const decoded *p, const scalar *k);
static void point_multiply_cleared(point *r, const decoded *p, const scalar *k);

/* k*G + l*P, for P in the group. */
static void point_double_multiply_vartime(point *r, const scalar *k, const scalar *l,
                                          const decoded *p);

/* k*P, for P in the group. A binary curve multiplies in other coordinates, which decoding gives. */
#if !CURVE_IS(fourq) && !CURVE_IS(ted127)
static inline void multiply_in_group(point *p, const scalar *k) {
  uint8_t bytes[POINT_BYTES];
  decoded base = {0};
  point_encode(bytes, p);
  (void)decode_point(&base, bytes);
  point_multiply(p, &base, k);
}
#endif

#endif
