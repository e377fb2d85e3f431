/* The x64 kernel: products of two-word elements in assembly, with MULX. */
#ifndef FC_FIELD_P127_X64_H
#define FC_FIELD_P127_X64_H

#include "field/p127/words64.h"

void fc_p127_x64_fp_mul(fp *r, const fp *a, const fp *b);
void fc_p127_x64_fp_square_times(fp *r, const fp *a, uint32_t count);
void fc_p127_x64_fp2_mul(fp2 *r, const fp2 *a, const fp2 *b);
void fc_p127_x64_fp2_square(fp2 *r, const fp2 *a);

#define fp_mul fc_p127_x64_fp_mul
#define fp_square_times fc_p127_x64_fp_square_times
#define fp2_mul fc_p127_x64_fp2_mul
#define fp2_square fc_p127_x64_fp2_square

#endif
