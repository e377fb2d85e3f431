/* Four elements of F_p^2 at once in wasm SIMD: their layout and carries. Each prime has its own
 * product.
 *
 * An element has ten signed limbs. Each 32-bit lane holds a *pair*: a real limb below an imaginary
 * one. The dot product of a pair with a conjugated pair is a term of the real part, and with a
 * swapped pair a term of the imaginary part.
 *
 * Limb i starts at bit ceil(12.7 i), which is 3i mod 10 tenths of a bit late: its *lag*. A product
 * of two limbs counts twice exactly when their lags add up to 10 or more. So, with limbs in order
 * of lag, multiplication is that of polynomials modulo t^10 - 2,
 * except that terms which wrap around are also multiplied by the offset.
 *
 * Reduced limbs are balanced, from minus half their range to just below half; limbs 0 and 1 may be
 * off by up to 65, and limb 2 too unless the offset is 1. A sum or difference of m reduced elements
 * has *multiple* m. The largest column of a product, the first, is below 27*2^24, so 32 bits allow
 * two factors whose multiples have a product of 4. Checked builds assert it. */
#ifndef FC_FIELD_P127_PAIRS_H
#define FC_FIELD_P127_PAIRS_H

#include <wasm_simd128.h>

#include "base/words.h"
#include "field/p127/prime.h"

enum { FP2X4_LIMBS = 10, BLOCK = 5, FP2X4_SLACK = 65, FP2X4_MAX_MULTIPLE = 4 };

typedef struct {
  v128_t limb[FP2X4_LIMBS];
} fp2x4;

/* Constants are read from memory, since V8 rebuilds a vector literal from scalars at every use.
 * `used` keeps the compiler from folding them back into literals. */
#define VECTOR_CONSTANT(name, type, ...)                                                           \
  static type name __attribute__((vector_size(16), used)) = {__VA_ARGS__}
#define VECTOR_SPLAT16(name, x) VECTOR_CONSTANT(name, int16_t, x, x, x, x, x, x, x, x)
#define VECTOR_SPLAT32(name, x) VECTOR_CONSTANT(name, int32_t, x, x, x, x)

VECTOR_CONSTANT(CONJUGATE_SIGNS, int16_t, 1, -1, 1, -1, 1, -1, 1, -1);
VECTOR_SPLAT16(PAIR_HALF_12, 1 << 11);
VECTOR_SPLAT16(PAIR_HALF_13, 1 << 12);
VECTOR_SPLAT16(PAIR_MASK_12, (1 << 12) - 1);
VECTOR_SPLAT16(PAIR_MASK_13, (1 << 13) - 1);
VECTOR_SPLAT32(COLUMN_OFFSET, FP_OFFSET);
VECTOR_SPLAT32(COLUMN_MASK_13, (1 << 13) - 1);
VECTOR_SPLAT32(TWO_HALVES_13_13, (1 << 12) + (1 << 25));
VECTOR_SPLAT32(TWO_HALVES_13_12, (1 << 12) + (1 << 24));
VECTOR_SPLAT32(TWO_HALVES_12_13, (1 << 11) + (1 << 24));

FC_INLINE int limb_start(int i) {
  return (127 * i + 9) / 10;
}

FC_INLINE uint32_t limb_width(int i) {
  return (uint32_t)(limb_start(i + 1) - limb_start(i));
}

FC_INLINE int limb_of_lag(int lag) {
  return 7 * lag % FP2X4_LIMBS;
}

/* Half the range of limb i. */
FC_INLINE v128_t pair_half(int i) {
  return (v128_t)(limb_width(i) == 12 ? PAIR_HALF_12 : PAIR_HALF_13);
}

/* Half the ranges of limbs i and i + 1, both in column i. */
FC_INLINE v128_t column_two_halves(int i) {
  if (limb_width(i) == 12) {
    return (v128_t)TWO_HALVES_12_13;
  }
  return (v128_t)(limb_width(i + 1) == 12 ? TWO_HALVES_13_12 : TWO_HALVES_13_13);
}

/* Limb i, from a value that was raised by half its range before its carry was taken. */
FC_INLINE v128_t pair_balance(v128_t raised, int i) {
  v128_t mask = (v128_t)(limb_width(i) == 12 ? PAIR_MASK_12 : PAIR_MASK_13);
  return wasm_i16x8_sub(wasm_v128_and(raised, mask), pair_half(i));
}

/* The low halves of `re` and the high halves of `im`. */
FC_INLINE v128_t pair_blend(v128_t re, v128_t im) {
  return wasm_i16x8_shuffle(re, im, 0, 9, 2, 11, 4, 13, 6, 15);
}

#ifdef FC_CHECKED
static inline int fp2x4_limb(const fp2x4 *a, int i, int part) {
  int16_t limbs[8];
  copy_bytes(limbs, &a->limb[i], sizeof limbs);
  return limbs[part];
}

/* The least multiple that covers the limbs in a lane. */
static inline int fp2x4_multiple(const fp2x4 *a, int lane) {
  int multiple = 0;
  for (int i = 0; i < 2 * FP2X4_LIMBS; i++) {
    int size = __builtin_abs(fp2x4_limb(a, i / 2, 2 * lane + i % 2));
    while (multiple * ((1 << (limb_width(i / 2) - 1)) + (i / 2 < 3 ? FP2X4_SLACK : 0)) < size) {
      multiple++;
    }
  }
  return multiple;
}

static inline void fp2x4_check_factors(const fp2x4 *a, const fp2x4 *b) {
  for (int part = 0; part < 8; part++) {
    int left = fp2x4_multiple(a, part / 2);
    int right = fp2x4_multiple(b, part / 2);
    FC_ASSERT(left * right <= FP2X4_MAX_MULTIPLE && left <= 2 && right <= 2);
  }
}
#else
#define fp2x4_check_factors(a, b) ((void)0)
#endif

/* V8 emits all the loads that precede a store first, and only then the arithmetic, and it spills
 * whatever does not fit its 14 registers. So values are parked in volatile memory where that is
 * cheapest, and no step between two writes needs more than 12 of them. */
typedef volatile v128_t parked;

/* A column times the offset. Unless that is 1, the column must fit 16 bits. */
FC_INLINE v128_t column_wrap(v128_t column) {
  return FP_OFFSET == 1 ? column : wasm_i32x4_dot_i16x8(column, (v128_t)COLUMN_OFFSET);
}

/* Balances limb i again, and passes its carry on. */
FC_INLINE void pair_carry(parked limbs[FP2X4_LIMBS], int i) {
  v128_t raised = wasm_i16x8_add(limbs[i], pair_half(i));
  limbs[i] = pair_balance(raised, i);
  limbs[i + 1] = wasm_i16x8_add(limbs[i + 1], wasm_i16x8_shr(raised, limb_width(i)));
}

/* Takes in a carry from the last limb, of at most 2 in size. */
FC_INLINE void pair_wrap(parked limbs[FP2X4_LIMBS], v128_t carry) {
  limbs[0] = wasm_i16x8_add(limbs[0], wasm_i16x8_mul(carry, wasm_i16x8_splat(FP_OFFSET)));
  if (FP_OFFSET > 1) {
    pair_carry(limbs, 0);
  }
}

/* With the offset 1, the last carry is at most 2^19 in size. It wraps into limb 0, which carries at
 * most 65 to limb 1. With the offset 5997 it is below 2^14; limb 0 then carries at most 2^14, and
 * limb 1 at most 2. */
FC_INLINE void fp2x4_carry(fp2x4 *r, parked columns[2][FP2X4_LIMBS]) {
  parked *out = r->limb;
  v128_t re = wasm_i32x4_add(columns[0][0], column_two_halves(0));
  v128_t im = wasm_i32x4_add(columns[1][0], column_two_halves(0));
  v128_t first_re = wasm_v128_and(re, (v128_t)COLUMN_MASK_13);
  v128_t first_im = wasm_v128_and(im, (v128_t)COLUMN_MASK_13);
  FC_UNROLL
  for (int i = 1; i < FP2X4_LIMBS; i++) {
    v128_t next_re = columns[0][i];
    v128_t next_im = columns[1][i];
    if (i % 2 == 0) {
      next_re = wasm_i32x4_add(next_re, column_two_halves(i));
      next_im = wasm_i32x4_add(next_im, column_two_halves(i));
    }
    re = wasm_i32x4_add(next_re, wasm_i32x4_shr(re, limb_width(i - 1)));
    im = wasm_i32x4_add(next_im, wasm_i32x4_shr(im, limb_width(i - 1)));
    out[i] = pair_balance(pair_blend(re, wasm_i32x4_shl(im, 16)), i);
  }
  re = wasm_i32x4_add(first_re, column_wrap(wasm_i32x4_shr(re, 12)));
  im = wasm_i32x4_add(first_im, column_wrap(wasm_i32x4_shr(im, 12)));
  out[0] = pair_balance(pair_blend(re, wasm_i32x4_shl(im, 16)), 0);
  out[1] = wasm_i16x8_add(out[1], pair_blend(wasm_i32x4_shr(re, 13), wasm_i32x4_shl(im, 3)));
  if (FP_OFFSET > 1) {
    pair_carry(out, 1);
  }
  for (int lane = 0; lane < 4; lane++) {
    FC_ASSERT(fp2x4_multiple(r, lane) <= 1);
  }
}

/* The limb of a given lag, conjugated for the real part of a product or swapped for the other. */
FC_INLINE v128_t fp2x4_facing(const fp2x4 *a, int lag, int part, v128_t signs) {
  v128_t pairs = ((const parked *)a->limb)[limb_of_lag(lag)];
  return part ? wasm_i16x8_shuffle(pairs, pairs, 1, 0, 3, 2, 5, 4, 7, 6)
              : wasm_i16x8_mul(pairs, signs);
}

#endif
