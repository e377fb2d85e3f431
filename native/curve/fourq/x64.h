/* FourQ's group law in x64 assembly, over four lanes of AVX2. */
#ifndef FC_CURVE_FOURQ_X64_H
#define FC_CURVE_FOURQ_X64_H

#include "curve/edwards/lane_points.h"

#define FIXED_ADDEND(...) FP2X4_CONSTANT(__VA_ARGS__, (0, 2), (0, 0))

void fc_fourq_x64_double(point *r, const point *p);
void fc_fourq_x64_add(point *r, const point *p, const addend *q);
void fc_fourq_x64_mix_and_multiply(fp2x4 *r, const point *p, const fp2x4 *q);
void fc_fourq_x64_select(addend *r, const addend *table, uint32_t count, uint32_t index,
                         uint32_t negative);

#define point_double fc_fourq_x64_double
#define point_add fc_fourq_x64_add
#define addend_select fc_fourq_x64_select

static inline void addend_from_point(addend *r, const point *p) {
  static const fp2x4 factors = FIXED_ADDEND((0, 1), (0, 0), (0, 1), (0, 0), CURVE_2D_WORDS);
  fc_fourq_x64_mix_and_multiply(r, p, &factors);
}

#endif
