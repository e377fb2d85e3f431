/* The batch kernel for AVX2: four items, in the layout and with the bounds of asm/x64/x4.inc. The
 * curve's formulas stay within those bounds without carrying after sums. */
#ifndef FC_FIELD_P127_BATCH_AVX2_H
#define FC_FIELD_P127_BATCH_AVX2_H

#include "asm/x64/convention.h"
#include "base/target.h"
#include "field/p127/batch/linear.h"

FC_SYSTEM_V void FP_SYMBOL(x64_x4_mul)(limb_vector *r, const limb_vector *a, const limb_vector *b);
FC_SYSTEM_V void FP_SYMBOL(x64_x4_square)(limb_vector *r, const limb_vector *a);

#define CHECK_FACTORS(m, n) FC_ASSERT((m) * (n) <= FP_MAX_MULTIPLE && (m) < 8 && (n) < 8)

FC_INLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  CHECK_FACTORS(a->multiple, b->multiple);
  FP_SYMBOL(x64_x4_mul)(r->limb, a->limb, b->limb);
  NOTE_MULTIPLE(r, 1);
}

/* The product (a + b)(a - b) is as large as two of a*b with one multiple doubled. */
FC_INLINE void fp2_square(fp2 *r, const fp2 *a) {
  CHECK_FACTORS(a->multiple, 2 * a->multiple);
  FP_SYMBOL(x64_x4_square)(r->limb, a->limb);
  NOTE_MULTIPLE(r, 1);
}

FC_INLINE pair_vector limb_product(limb_vector a, limb_vector b) {
  return (pair_vector)_mm256_mul_epi32((__m256i)a, (__m256i)b);
}

FC_INLINE pair_vector unsigned_product(pair_vector a, uint64_t b) {
  return (pair_vector)_mm256_mul_epu32((__m256i)a, (__m256i)((pair_vector){0} + b));
}

FC_INLINE bool counts_twice(int i, int j) {
  return 3 * i % FP_LIMBS + 3 * j % FP_LIMBS >= FP_LIMBS;
}

FC_INLINE void carry_column(pair_vector *columns, int i, int next) {
  columns[next] += columns[i] >> (limb_start(i + 1) - limb_start(i));
  columns[i] &= limb_ones(i);
}

/* Adds the offset times column i + 5 to column i, in two halves. That column may be negative, so it
 * is lifted by 2^62 first. */
FC_INLINE void fold_column(pair_vector *columns, int i, bool is_signed) {
  const uint64_t lift = is_signed ? UINT64_C(1) << 62 : 0;
  const uint64_t factor = (uint64_t)FP_OFFSET << (32 + limb_start(i) - limb_start(i + 1));
  const pair_vector high = columns[i + FP_LIMBS] + lift;
  columns[i] += unsigned_product(high, FP_OFFSET);
  columns[i + 1] += unsigned_product(high >> 32, factor) - (lift >> 32) * factor;
}

/* With the offset 1, two chains of carries run side by side, and leave their excess on limbs 1 and
 * 4. Otherwise this is the reduction of asm/x64/ted127_x4.inc. */
FC_INLINE void reduce_columns(pair_vector *columns, bool is_signed) {
  if (FP_OFFSET == 1) {
    FC_UNROLL
    for (int step = 0; step < 7; step++) {
      const int i = (step / 2 + step % 2 * 3) % FP_LIMBS;
      carry_column(columns, i, (i + 1) % FP_LIMBS);
    }
    return;
  }
  FC_UNROLL
  for (int i = 3; i > 0; i--) {
    fold_column(columns, i, is_signed);
  }
  carry_column(columns, 3, 4);
  carry_column(columns, 4, 5);
  fold_column(columns, 0, is_signed);
  FC_UNROLL
  for (int i = 0; i < 4; i++) {
    carry_column(columns, i, i + 1);
  }
}

/* With `square`, b is a, and each mixed product is made once. A `bias` of 2^34 p keeps the columns
 * positive where limbs may be negative. */
FC_INLINE void multiply_limbs(limb_vector r[FP_LIMBS], const limb_vector *a, const limb_vector *b,
                              bool square, bool bias) {
  pair_vector columns[2 * FP_LIMBS - 1] = {0};
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    columns[i] += bias ? prime_limb(i) << 34 : 0;
    FC_UNROLL
    for (int j = 0; j < FP_LIMBS; j++) {
      if (!square || i <= j) {
        columns[FP_OFFSET == 1 ? (i + j) % FP_LIMBS : i + j] += limb_product(
            square && i < j ? a[i] + a[i] : a[i], counts_twice(i, j) ? b[j] + b[j] : b[j]);
      }
    }
  }
  reduce_columns(columns, bias);
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    r[i] = (limb_vector)columns[i];
  }
}

FC_NOINLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  CHECK_FACTORS(a->multiple, b->multiple);
  multiply_limbs(r->limb, a->limb, b->limb, false, true);
  NOTE_MULTIPLE(r, 1);
}

FC_NOINLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  CHECK_FACTORS(a->multiple, a->multiple);
  fp x;
  multiply_limbs(x.limb, a->limb, a->limb, true, true);
  for (uint32_t i = 1; i < count; i++) {
    multiply_limbs(x.limb, x.limb, x.limb, true, false);
  }
  NOTE_MULTIPLE(&x, 1);
  *r = x;
}

#endif
