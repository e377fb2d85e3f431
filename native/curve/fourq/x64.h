/* FourQ's group law in x64 assembly: the formulas of edwards/serial.h, and AVX2 table scans. */
#ifndef FC_CURVE_FOURQ_X64_H
#define FC_CURVE_FOURQ_X64_H

#include "curve/edwards/serial_points.h"

void fc_fourq_x64_double(point *r, const point *p);
void fc_fourq_x64_add(point *r, const point *p, const addend *q);
void fc_fourq_x64_add_fixed(point *r, const point *p, const fixed_addend *q);
void fc_fourq_x64_select(addend *r, const addend *table, uint32_t count, uint32_t index,
                         uint32_t negative);
void fc_fourq_x64_select_fixed(fixed_addend *r, const fixed_addend *table, uint32_t count,
                               uint32_t index, uint32_t negative);

#define point_double fc_fourq_x64_double
#define point_add fc_fourq_x64_add
#define point_add_fixed fc_fourq_x64_add_fixed
#define addend_select fc_fourq_x64_select
#define fixed_addend_select fc_fourq_x64_select_fixed

#endif
