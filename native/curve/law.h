/* Picks the unit's *group law*, and declares what every one must define. The multiplications in
 * this folder see points only through it. It has three opaque types:
 *
 *   point          an accumulator
 *   addend         a table's entry
 *   fixed_addend   an entry with Z = 1, as the generator's tables have them
 *
 * Additions have no exceptions. A point result may overlap the point operand. */
#ifndef FC_CURVE_LAW_H
#define FC_CURVE_LAW_H

#include "base/config.h"

#if CURVE_IS(fourq) || CURVE_IS(ted127)
#include "curve/edwards/points.h"
#elif CURVE_IS(gls254)
#include "curve/gls254/complete.h"
#elif CURVE_IS(b233) || CURVE_IS(b409)
#include "curve/nist/complete.h"
#else
#error "this curve has no group law"
#endif

static void point_set_neutral(point *r);
static void point_set_generator(point *r);
static void point_double(point *r, const point *p);
static void point_add(point *r, const point *p, const addend *q);
static void point_add_fixed(point *r, const point *p, const fixed_addend *q);

static void addend_from_point(addend *r, const point *p);
static void addend_negate(addend *r, const addend *q);
static void fixed_addend_negate(fixed_addend *r, const fixed_addend *q);
static void fixed_addends_from(fixed_addend *r, const addend *q, int count);

/* Reads all `count` entries, keeps one, and negates it by mask. Lanes have their own way. */
#ifndef FC_LANES
static void fixed_addend_select(fixed_addend *r, const fixed_addend *table, uint32_t count,
                                uint32_t index, uint32_t negative);
#endif

#endif
