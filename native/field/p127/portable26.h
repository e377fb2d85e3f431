/* The portable kernel for targets without a 64x64-bit product: five signed limbs in radix 2^26.
 *
 * Sums are lazy. An element has *multiple* m if it is a sum or difference of m reduced ones: its
 * limbs are then at most m*2^26 in size (m*2^23 for the last), give or take a carry of m*2^14 on
 * limbs 1 and 2. Checked builds track m through the call sequence. */
#ifndef FC_FIELD_P127_PORTABLE26_H
#define FC_FIELD_P127_PORTABLE26_H

#include "base/secret.h"
#include "base/words.h"
#include "field/p127/prime.h"

/* With the offset 1, column 0 of a folded product is the largest: 1 + 8*(1/8 + 1 + 1 + 1/8) = 19
 * times 2^52, and four times that for Karatsuba's product of sums. So multiples whose product is 26
 * stay below 2^63. The other offset is folded in pieces, and its columns are smaller. */
enum { FP_LIMBS = 5, FP_COLUMNS = 2 * FP_LIMBS - 1, FP_MAX_MULTIPLE = 26 };

typedef struct {
  int32_t limb[FP_LIMBS];
#ifdef FC_CHECKED
  int32_t multiple;
#endif
} fp;

typedef struct {
  fp re, im;
} fp2;

#ifdef FC_CHECKED
#define FP_REDUCED , 1
static inline void fp_note_multiple(fp *r, int32_t multiple) {
  FC_ASSERT(multiple >= 1 && multiple <= FP_MAX_MULTIPLE);
  for (int i = 0; i < FP_LIMBS; i++) {
    int32_t bound = multiple * ((i == 4 ? 1 << 23 : 1 << 26) + (i == 1 || i == 2 ? 1 << 14 : 0));
    FC_ASSERT(r->limb[i] >= -bound && r->limb[i] <= bound);
  }
  r->multiple = multiple;
}
#define FP_LARGER(a, b) ((a).multiple > (b).multiple ? (a).multiple : (b).multiple)
#else
#define FP_REDUCED
#define fp_note_multiple(r, multiple) ((void)0)
#endif

#define FP_MASK26 0x3ffffff
#define FP_MASK23 0x7fffff

#define FP_SPLIT(high, low)                                                                        \
  {{(int32_t)((low) & FP_MASK26), (int32_t)((low) >> 26 & FP_MASK26),                              \
    (int32_t)(((low) >> 52 | (high) << 12) & FP_MASK26), (int32_t)((high) >> 14 & FP_MASK26),      \
    (int32_t)((high) >> 40)} FP_REDUCED}
#define FP_CONSTANT(high, low) FP_SPLIT(UINT64_C(high), UINT64_C(low))

FC_INLINE void fp_add(fp *r, const fp *a, const fp *b) {
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = a->limb[i] + b->limb[i];
  }
  fp_note_multiple(r, a->multiple + b->multiple);
}

FC_INLINE void fp_sub(fp *r, const fp *a, const fp *b) {
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = a->limb[i] - b->limb[i];
  }
  fp_note_multiple(r, a->multiple + b->multiple);
}

FC_INLINE void fp_neg(fp *r, const fp *a) {
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = -a->limb[i];
  }
  fp_note_multiple(r, a->multiple);
}

static inline void fp_select(fp *r, ct_mask mask, const fp *if_true, const fp *if_false) {
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = (int32_t)ct_select(mask, (uint32_t)if_true->limb[i], (uint32_t)if_false->limb[i]);
  }
  fp_note_multiple(r, FP_LARGER(*if_true, *if_false));
}

FC_INLINE void fp_carry_step(int64_t c[FP_LIMBS], int i) {
  c[(i + 1) % FP_LIMBS] += i == 4 ? (c[i] >> 23) * FP_OFFSET : c[i] >> 26;
  c[i] &= i == 4 ? FP_MASK23 : FP_MASK26;
}

/* Column 4 is below 2^63, so it carries under 2^40 to limb 0, and that under 2^14 to limb 1.
 * Times a larger offset, that needs one more step. */
FC_INLINE void fp_carry(int64_t c[FP_LIMBS]) {
  FC_UNROLL
  for (int i = 0; i <= FP_LIMBS + (FP_OFFSET > 1); i++) {
    fp_carry_step(c, i % FP_LIMBS);
  }
}

FC_INLINE void fp_widen(int64_t c[FP_LIMBS], const fp *a) {
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    c[i] = a->limb[i];
  }
}

FC_INLINE void fp_from_columns(fp *r, int64_t c[FP_LIMBS]) {
  fp_carry(c);
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    r->limb[i] = (int32_t)c[i];
  }
  fp_note_multiple(r, 1);
}

FC_INLINE void fp_product_columns(int64_t c[FP_COLUMNS], const int64_t *a, const int64_t *b) {
  FC_UNROLL
  for (int k = 0; k < FP_COLUMNS; k++) {
    c[k] = 0;
    FC_UNROLL
    for (int i = 0; i < FP_LIMBS; i++) {
      c[k] += i <= k && k - i < FP_LIMBS ? a[i] * b[k - i] : 0;
    }
  }
}

/* What passes the last limb wraps with the factor 2^130: eight times the offset. */
FC_INLINE void fp_fold_columns(int64_t c[FP_COLUMNS]) {
  FC_UNROLL
  for (int k = FP_LIMBS; k < FP_COLUMNS; k++) {
    if (FP_OFFSET == 1) {
      c[k - FP_LIMBS] += 8 * c[k];
    } else {
      c[k - FP_LIMBS] += (c[k] & FP_MASK26) * 8 * FP_OFFSET;
      c[k - FP_LIMBS + 1] += (c[k] >> 26) * 8 * FP_OFFSET;
    }
  }
}

FC_INLINE void fp_from_product(fp *r, int64_t c[FP_COLUMNS]) {
  fp_fold_columns(c);
  fp_from_columns(r, c);
}

FC_NOINLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(a->multiple * b->multiple <= FP_MAX_MULTIPLE);
  int64_t x[FP_LIMBS];
  int64_t y[FP_LIMBS];
  int64_t c[FP_COLUMNS];
  fp_widen(x, a);
  fp_widen(y, b);
  fp_product_columns(c, x, y);
  fp_from_product(r, c);
}

FC_NOINLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  FC_ASSERT(a->multiple * a->multiple <= FP_MAX_MULTIPLE);
  int64_t x[FP_LIMBS];
  fp_widen(x, a);
  for (uint32_t n = 0; n < count; n++) {
    int64_t c[FP_COLUMNS] = {
        x[0] * x[0],
        2 * x[0] * x[1],
        2 * x[0] * x[2] + x[1] * x[1],
        2 * (x[0] * x[3] + x[1] * x[2]),
        2 * (x[0] * x[4] + x[1] * x[3]) + x[2] * x[2],
        2 * (x[1] * x[4] + x[2] * x[3]),
        2 * x[2] * x[4] + x[3] * x[3],
        2 * x[3] * x[4],
        x[4] * x[4],
    };
    fp_fold_columns(c);
    fp_carry(c);
    FC_UNROLL
    for (int i = 0; i < FP_LIMBS; i++) {
      x[i] = c[i];
    }
  }
  fp_from_columns(r, x);
}

FC_NOINLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  FC_ASSERT(FP_LARGER(a->re, a->im) * FP_LARGER(b->re, b->im) <= FP_MAX_MULTIPLE);
  int64_t x[FP_LIMBS];
  int64_t y[FP_LIMBS];
  int64_t re[FP_COLUMNS];
  int64_t ii[FP_COLUMNS];
  int64_t im[FP_COLUMNS];
  fp_widen(x, &a->re);
  fp_widen(y, &b->re);
  fp_product_columns(re, x, y);
  fp_widen(x, &a->im);
  fp_widen(y, &b->im);
  fp_product_columns(ii, x, y);
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    x[i] += a->re.limb[i];
    y[i] += b->re.limb[i];
  }
  fp_product_columns(im, x, y);
  FC_UNROLL
  for (int i = 0; i < FP_COLUMNS; i++) {
    im[i] -= re[i] + ii[i];
    re[i] -= ii[i];
  }
  fp_from_product(&r->re, re);
  fp_from_product(&r->im, im);
}

FC_NOINLINE void fp2_square(fp2 *r, const fp2 *a) {
  FC_ASSERT(FP_LARGER(a->re, a->im) * FP_LARGER(a->re, a->im) <= FP_MAX_MULTIPLE);
  int64_t x[FP_LIMBS];
  int64_t y[FP_LIMBS];
  int64_t re[FP_COLUMNS];
  int64_t im[FP_COLUMNS];
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    x[i] = (int64_t)a->re.limb[i] + a->im.limb[i];
    y[i] = (int64_t)a->re.limb[i] - a->im.limb[i];
  }
  fp_product_columns(re, x, y);
  FC_UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    x[i] = 2 * (int64_t)a->re.limb[i];
    y[i] = a->im.limb[i];
  }
  fp_product_columns(im, x, y);
  fp_from_product(&r->re, re);
  fp_from_product(&r->im, im);
}

static inline void fp_from_words(fp *r, const uint64_t words[2]) {
  *r = (fp)FP_SPLIT(words[1], words[0]);
}

FC_NOINLINE void fp_to_words(uint64_t words[2], const fp *a) {
  /* With c the offset, work on a + c + 32p, which is positive. One round of carries leaves it in
   * [c, 2^127 + 64c), and a second, whose last carry finds a small limb 0, in [c, 2^127). Then take
   * c off again. */
  int64_t c[FP_LIMBS];
  fp_widen(c, a);
  c[0] += (1 - INT64_C(32)) * FP_OFFSET;
  c[4] += INT64_C(32) << 23;
  FC_UNROLL
  for (int i = 0; i < 2 * FP_LIMBS; i++) {
    fp_carry_step(c, i % FP_LIMBS);
  }
  uint64_t low = (uint64_t)c[0] | (uint64_t)c[1] << 26 | (uint64_t)c[2] << 52;
  uint64_t high = (uint64_t)c[2] >> 12 | (uint64_t)c[3] << 14 | (uint64_t)c[4] << 40;
  uint64_t borrow = 0;
  uint64_t offset = FP_OFFSET;
  CT_HIDE_IN_WASM(offset);
  words[0] = sub_borrow(low, offset, &borrow);
  words[1] = high - borrow;
}

#endif
