/* The parts of an fp2 in a batch kernel that keeps a real limb and an imaginary one side by side,
 * as the halves of a lane of pair_vector. An fp is an fp2 whose imaginary part is zero. The
 * kernel's single calls have the same layout, with a point's coordinates in the lanes. */
#ifndef FC_FIELD_P127_BATCH_PAIRED_H
#define FC_FIELD_P127_BATCH_PAIRED_H

#include "base/words.h"
#include "field/p127/batch/limbs.h"

#define FP2_OWN_LAYOUT
#define FP_CONSTANT(high, low) FP2_CONSTANT((high, low), (0, 0))

enum { FP2_VECTORS = FP_LIMBS, HALF_PAIR_BITS = 8 * sizeof(((limb_vector){0})[0]) };

typedef fp2 fp;
typedef fp2x4 stored_addend;

FC_INLINE limb_vector limb_mask(ct_mask mask) {
  return (limb_vector) __builtin_convertvector(mask, pair_vector);
}

FC_INLINE lane_word fp_limb(const fp *a, int i) {
  const uint64_t sign = UINT64_C(1) << (HALF_PAIR_BITS - 1);
  return (__builtin_convertvector((pair_vector)a->limb[i], lane_word) ^ sign) - sign;
}

FC_INLINE void fp_set_limb(fp *r, int i, lane_word bits) {
  r->limb[i] = (limb_vector) __builtin_convertvector(bits, pair_vector);
}

LINEAR_FUNCTION void fp2_real(fp *r, const fp2 *a) {
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = (limb_vector)((pair_vector)a->limb[i] << HALF_PAIR_BITS >> HALF_PAIR_BITS);
  }
  NOTE_MULTIPLE(r, MULTIPLE_OF(a));
}

LINEAR_FUNCTION void fp2_imaginary(fp *r, const fp2 *a) {
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = (limb_vector)((pair_vector)a->limb[i] >> HALF_PAIR_BITS);
  }
  NOTE_MULTIPLE(r, MULTIPLE_OF(a));
}

LINEAR_FUNCTION void fp2_from_parts(fp2 *r, const fp *re, const fp *im) {
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = re->limb[i] | (limb_vector)((pair_vector)im->limb[i] << HALF_PAIR_BITS);
  }
  NOTE_MULTIPLE(r, larger(MULTIPLE_OF(re), MULTIPLE_OF(im)));
}

LINEAR_FUNCTION void fp2_conjugate(fp2 *r, const fp2 *a) {
  const limb_vector imaginary = (limb_vector)(~(pair_vector){0} << HALF_PAIR_BITS);
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = (a->limb[i] ^ imaginary) - imaginary;
  }
  NOTE_MULTIPLE(r, MULTIPLE_OF(a));
}

/* For curve/edwards/stored_scan.h, a cell is a pair. */
enum { CELLS = FP_LIMBS };
typedef pair_vector cell_vector;
typedef __typeof__(((pair_vector){0})[0]) cell;

FC_INLINE cell stored_cell(const stored_addend *q, int coordinate, int i) {
  cell pair;
  copy_bytes(&pair, (const uint8_t *)&q->limb[i] + sizeof pair * (size_t)coordinate, sizeof pair);
  return pair;
}

FC_INLINE void fp2_from_cells(fp2 *r, const cell_vector cells[CELLS]) {
  FC_UNROLL
  for (int i = 0; i < CELLS; i++) {
    r->limb[i] = (limb_vector)cells[i];
  }
  NOTE_MULTIPLE(r, 1);
}

#endif
