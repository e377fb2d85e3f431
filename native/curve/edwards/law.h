/* Picks the unit's formulas for an Edwards curve, which with points.h are a group law for
 * curve/law.h.
 *
 * They are those of Hisil, Wong, Carter and Dawson for a = -1, in extended coordinates, with the
 * unified addition. serial.h is the reference. In costs, M is a product of F_p^2 and S a square. */
#ifndef FC_CURVE_EDWARDS_LAW_H
#define FC_CURVE_EDWARDS_LAW_H

#include "curve/edwards/types.h"
#include "scalar/column.h"

#if defined(FC_LANES)
#include "curve/edwards/batch_scan.h"
#include "curve/edwards/serial.h"
#include "curve/edwards/stored_scan.h"
#elif FP_IS_PORTABLE || (KERNEL_IS(x64) && FC_METHODS)
#include "curve/edwards/serial.h"
#include "curve/edwards/serial_scan.h"
#elif KERNEL_IS(simd128)
#include "curve/edwards/simd128.h"
#elif KERNEL_IS(armv7)
#include "curve/edwards/armv7.h"
#elif KERNEL_IS(arm64)
#include "curve/edwards/arm64.h"
#elif KERNEL_IS(x64)
#include "curve/edwards/x64.h"
#elif KERNEL_IS(avx512)
#include "curve/edwards/ifma.h"
#else
#error "the Edwards curves have no such kernel"
#endif

static void point_from_extended(point *r, const extended *p);
static void point_to_projective(projective *r, const point *p);

/* Reads all `count` entries, keeps one, and negates it by mask. */
static void addend_select(addend *r, const addend *table, uint32_t count, lane_index index,
                          lane_index negative);

/* Where a point is spread over lanes, both kinds of addend are one type. */
#ifdef POINT_IS_SPREAD
#define point_add_fixed point_add
#define fixed_addend_negate addend_negate
#define fixed_addend_select addend_select

FC_INLINE void addend_negate(addend *r, const addend *q) {
  addend_select(r, q, 1, 0, 1);
}

FC_INLINE void fixed_addends_from(fixed_addend *r, const addend *q, int count) {
  copy_bytes(r, q, sizeof(addend) * (size_t)count);
}
#endif

#endif
