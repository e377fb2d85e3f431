/* The batch kernel for AVX-512 IFMA: eight items, in the limbs of field/p127/ifma_limbs.h. */
#ifndef FC_FIELD_P127_BATCH_IFMA_H
#define FC_FIELD_P127_BATCH_IFMA_H

#include "field/p127/batch/linear.h"

/* For curve/edwards/stored_scan.h, a cell is a limb. */
enum { CELLS = FP2_VECTORS };
typedef word8 cell_vector;

FC_INLINE uint64_t stored_cell(const stored_addend *q, int coordinate, int i) {
  return q->limb[i % FP_LIMBS][2 * coordinate + i / FP_LIMBS];
}

FC_INLINE void fp2_from_cells(fp2 *r, const cell_vector cells[CELLS]) {
  FC_UNROLL
  for (int i = 0; i < CELLS; i++) {
    r->limb[i] = cells[i];
  }
  NOTE_MULTIPLE(r, 1);
}

FC_NOINLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(larger(a->multiple, b->multiple) <= IFMA_MAX_MULTIPLE);
  word8 left[FP_LIMBS];
  word8 right[FP_LIMBS];
  ifma_sum sum = {0};
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    left[i] = ifma_raise(a->limb[i], i);
    right[i] = ifma_raise(b->limb[i], i);
  }
  ifma_accumulate(&sum, left, right);
  ifma_reduce(r->limb, &sum);
  NOTE_MULTIPLE(r, 1);
}

/* Reduced limbs are not negative, so only the first squaring needs them raised. */
FC_NOINLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  FC_ASSERT(a->multiple <= IFMA_MAX_MULTIPLE);
  word8 x[FP_LIMBS] = {ifma_raise(a->limb[0], 0), ifma_raise(a->limb[1], 1),
                       ifma_raise(a->limb[2], 2)};
  for (uint32_t n = 0; n < count; n++) {
    ifma_sum sum = {0};
    if (FP_OFFSET == 1) {
      ifma_term(&sum, 0, x[0], x[0]);
      ifma_term(&sum, 1, x[0], x[1] << 1);
      ifma_term(&sum, 2, x[1], x[1]);
      ifma_term(&sum, 0, x[1] << 1, x[2] << 2);
      ifma_term(&sum, 1, x[2], x[2] << 2);
      ifma_term(&sum, 2, x[0] << 1, x[2]);
    } else {
      ifma_accumulate(&sum, x, x);
    }
    ifma_reduce(x, &sum);
  }
  *r = (fp){{x[0], x[1], x[2]} REDUCED_CONSTANT};
}

/* With k = (a + b)c, (a + bi)(c + di) is k - b(c + d) + (k + a(d - c))i. */
FC_NOINLINE void fp2_mul(fp2 *r, const fp2 *x, const fp2 *y) {
  FC_ASSERT(x->multiple <= IFMA_MAX_MULTIPLE && 2 * y->multiple <= IFMA_MAX_MULTIPLE);
  word8 left[3][FP_LIMBS];
  word8 right[3][FP_LIMBS];
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    const word8 minus_c = ifma_raise(-y->limb[i], i);
    left[1][i] = ifma_raise(x->limb[FP_LIMBS + i], i);
    left[2][i] = ifma_raise(x->limb[i], i);
    left[0][i] = left[1][i] + left[2][i];
    right[0][i] = ifma_raise(y->limb[i], i);
    right[1][i] = minus_c - y->limb[FP_LIMBS + i];
    right[2][i] = minus_c + y->limb[FP_LIMBS + i];
  }
  ifma_sum re = {0};
  ifma_accumulate(&re, left[0], right[0]);
  ifma_sum im = re;
  ifma_accumulate(&re, left[1], right[1]);
  ifma_accumulate(&im, left[2], right[2]);
  ifma_reduce(r->limb, &re);
  ifma_reduce(r->limb + FP_LIMBS, &im);
  NOTE_MULTIPLE(r, 1);
}

/* (a + bi)^2 = (a + b)(a - b) + (2a)bi */
FC_NOINLINE void fp2_square(fp2 *r, const fp2 *x) {
  FC_ASSERT(2 * x->multiple <= IFMA_MAX_MULTIPLE);
  word8 left[2][FP_LIMBS];
  word8 right[2][FP_LIMBS];
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    const word8 a = ifma_raise(x->limb[i], i);
    const word8 b = x->limb[FP_LIMBS + i];
    left[0][i] = a + b;
    right[0][i] = a - b;
    left[1][i] = a + a;
    right[1][i] = ifma_raise(b, i);
  }
  FC_UNROLL
  for (size_t part = 0; part < 2; part++) {
    ifma_sum sum = {0};
    ifma_accumulate(&sum, left[part], right[part]);
    ifma_reduce(r->limb + FP_LIMBS * part, &sum);
  }
  NOTE_MULTIPLE(r, 1);
}

#endif
