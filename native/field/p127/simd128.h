/* Four elements of F_p^2 at once in wasm SIMD, multiplied by 16-bit dot products.
 *
 * An element has ten signed limbs. Each 32-bit lane holds a *pair*: a real limb below an imaginary
 * one. The dot product of a pair with a conjugated pair is a term of the real part, and with a
 * swapped pair a term of the imaginary part.
 *
 * Limb i starts at bit ceil(12.7 i), which is 3i mod 10 tenths of a bit late: its *lag*. A product
 * of two limbs counts twice exactly when their lags add up to 10 or more. So, with limbs in order
 * of lag, multiplication is that of polynomials modulo t^10 - 2.
 *
 * Reduced limbs are balanced, from minus half their range to just below half; limbs 0 and 1 may be
 * off by up to 65. A sum or difference of m reduced elements has *multiple* m. The largest column
 * of a product, the first, is below 27*2^24, so 32 bits allow two factors whose multiples have a
 * product of 4. Checked builds assert it. */
#ifndef FC_FIELD_P127_SIMD128_H
#define FC_FIELD_P127_SIMD128_H

#include <wasm_simd128.h>

#include "field/p127/portable26.h"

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
    while (multiple * ((1 << (limb_width(i / 2) - 1)) + (i / 2 < 2 ? FP2X4_SLACK : 0)) < size) {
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
    FC_ASSERT(__builtin_abs(fp2x4_limb(b, 2, part) - fp2x4_limb(b, 7, part)) < 1 << 14);
  }
}
#else
#define fp2x4_check_factors(a, b) ((void)0)
#endif

/* V8 issues every read that comes before a write first, and only then the arithmetic, and spills
 * blindly what does not fit its 14 registers. So values are parked in volatile memory where that
 * is cheapest, and no step between two writes needs more than 12 of them. */
typedef volatile v128_t parked;

/* The last carry is at most 2^19 in size. It wraps into limb 0, which passes 65 at most on. */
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
  re = wasm_i32x4_add(first_re, wasm_i32x4_shr(re, 12));
  im = wasm_i32x4_add(first_im, wasm_i32x4_shr(im, 12));
  out[0] = pair_balance(pair_blend(re, wasm_i32x4_shl(im, 16)), 0);
  out[1] = wasm_i16x8_add(out[1], pair_blend(wasm_i32x4_shr(re, 13), wasm_i32x4_shl(im, 3)));
}

/* A 5x5 Toeplitz matrix, with lower[n] on the n-th diagonal below the main one and upper[5 - n],
 * negated if `minus`, on the n-th above. */
typedef struct {
  const parked *lower, *upper;
  bool minus;
} toeplitz;

/* Row k times a vector. `row` keeps the entries from one k to the next, which changes only one. */
FC_INLINE v128_t toeplitz_row(v128_t row[BLOCK], toeplitz matrix, const v128_t vector[BLOCK],
                              int k) {
  FC_UNROLL
  for (int n = 1; n < BLOCK; n++) {
    if (k == 0) {
      row[n] = matrix.upper[n];
    }
  }
  row[k] = matrix.lower[k];
  v128_t sum = wasm_i32x4_dot_i16x8(row[k], vector[0]);
  FC_UNROLL
  for (int i = 1; i < BLOCK; i++) {
    v128_t term = wasm_i32x4_dot_i16x8(row[(k + BLOCK - i) % BLOCK], vector[i]);
    sum = matrix.minus && i > k ? wasm_i32x4_sub(sum, term) : wasm_i32x4_add(sum, term);
  }
  return sum;
}

/* The limb of a given lag, conjugated for the real part of a product or swapped for the other. */
FC_INLINE v128_t fp2x4_facing(const fp2x4 *a, int lag, int part, v128_t signs) {
  v128_t pairs = ((const parked *)a->limb)[limb_of_lag(lag)];
  return part ? wasm_i16x8_shuffle(pairs, pairs, 1, 0, 3, 2, 5, 4, 7, 6)
              : wasm_i16x8_mul(pairs, signs);
}

/* In order of lag, the product is a matrix [T U; L T] of Toeplitz blocks made from b, times the
 * halves (x, y) of a. That is T(x + y) + (U - T)y above T(x + y) + (L - T)x, which takes 150 dot
 * products in place of 200. Partial sums may wrap, since the columns fit.
 *
 * Neither factor may have a multiple above 2. The entries of the blocks then fit 16 bits, one of
 * them narrowly: twice the difference of limbs 2 and 7, which never reach opposite ends of
 * [-2^13, 2^13], as no reduced limb is +2^12.
 *
 * Inlined into a formula, this runs up to three times slower in V8. */
FC_NOINLINE void fp2x4_mul(fp2x4 *r, const fp2x4 *a, const fp2x4 *b) {
  parked low[BLOCK];
  parked high2[BLOCK];
  parked u[BLOCK];
  parked u2[BLOCK];
  parked v[BLOCK];
  parked x[BLOCK];
  parked partial[BLOCK];
  parked columns[2][FP2X4_LIMBS];
  fp2x4_check_factors(a, b);
  FC_UNROLL
  for (int n = 0; n < BLOCK; n++) {
    v128_t first = b->limb[limb_of_lag(n)];
    v128_t second = b->limb[limb_of_lag(n + BLOCK)];
    v128_t difference = wasm_i16x8_sub(second, first);
    low[n] = first;
    u[n] = difference;
    v[n] = wasm_i16x8_add(difference, second);
    if (n > 0) {
      high2[n] = wasm_i16x8_add(second, second);
      u2[n] = wasm_i16x8_add(difference, difference);
    }
  }
  FC_UNROLL
  for (int part = 0; part < 2; part++) {
    v128_t vector[BLOCK];
    v128_t row[BLOCK];
    v128_t signs = (v128_t)CONJUGATE_SIGNS;
    FC_UNROLL
    for (int i = 0; i < BLOCK; i++) {
      vector[i] = fp2x4_facing(a, i + BLOCK, part, signs);
    }
    FC_UNROLL
    for (int k = 0; k < BLOCK; k++) {
      partial[k] = toeplitz_row(row, (toeplitz){v, u2, true}, vector, k);
    }
    FC_UNROLL
    for (int i = 0; i < BLOCK; i++) {
      v128_t limb = fp2x4_facing(a, i, part, signs);
      x[i] = limb;
      vector[i] = wasm_i16x8_add(vector[i], limb);
    }
    FC_UNROLL
    for (int k = 0; k < BLOCK; k++) {
      v128_t shared = toeplitz_row(row, (toeplitz){low, high2, false}, vector, k);
      columns[part][limb_of_lag(k)] = wasm_i32x4_add(shared, partial[k]);
      partial[k] = shared;
    }
    FC_UNROLL
    for (int i = 0; i < BLOCK; i++) {
      vector[i] = x[i];
    }
    FC_UNROLL
    for (int k = 0; k < BLOCK; k++) {
      v128_t rest = toeplitz_row(row, (toeplitz){u, v, true}, vector, k);
      columns[part][limb_of_lag(k + BLOCK)] = wasm_i32x4_add(rest, partial[k]);
    }
  }
  fp2x4_carry(r, columns);
  for (int lane = 0; lane < 4; lane++) {
    FC_ASSERT(fp2x4_multiple(r, lane) <= 1);
  }
}

FC_NOINLINE void fp2x4_from_lanes(fp2x4 *r, const fp2 lanes[4]) {
  int16_t limbs[FP2X4_LIMBS][8];
  for (int part = 0; part < 8; part++) {
    uint64_t words[2];
    fp_to_words(words, part % 2 ? &lanes[part / 2].im : &lanes[part / 2].re);
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) { /* limb 5 starts at bit 64, so none straddles */
      uint64_t bits = words[limb_start(i) / 64] >> (limb_start(i) % 64);
      limbs[i][part] = (int16_t)(bits & ((1U << limb_width(i)) - 1));
    }
  }
  v128_t carry = wasm_i32x4_splat(0);
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    v128_t raised = wasm_i16x8_add(wasm_i16x8_add(wasm_v128_load(limbs[i]), pair_half(i)), carry);
    r->limb[i] = pair_balance(raised, i);
    carry = wasm_i16x8_shr(raised, limb_width(i));
  }
  r->limb[0] = wasm_i16x8_add(r->limb[0], carry);
}

FC_NOINLINE void fp2x4_get_lane(fp2 *r, const fp2x4 *a, int lane) {
  for (int part = 0; part < 2; part++) {
    int64_t columns[FP_LIMBS] = {0};
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) {
      int16_t limb;
      copy_bytes(&limb, (const uint8_t *)&a->limb[i] + sizeof limb * (size_t)(2 * lane + part),
                 sizeof limb);
      columns[limb_start(i) / 26] += limb * (INT64_C(1) << (limb_start(i) % 26));
    }
    fp_from_columns(part ? &r->im : &r->re, columns);
  }
}

#endif
