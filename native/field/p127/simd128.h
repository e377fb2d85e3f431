/* Four elements of F_p^2 at once in wasm SIMD, multiplied by 16-bit dot products.
 *
 * An element has ten signed limbs, limb i at bit ceil(12.7 i). Ten limbs span 127 bits exactly, so
 * wrapping is free, and a product of two limbs lands on a limb's own bit or one above it. Each
 * 32-bit lane holds a real limb below an imaginary one. Its dot product with a conjugate is then
 * a term of the real part, and with a swapped pair a term of the imaginary part.
 *
 * Reduced limbs are balanced: at most half their range in size, plus 65. A sum of m reduced
 * elements has *multiple* m. The largest column, the first, holds 26 terms of size 2^24, so the
 * multiples of two factors may have a product of at most 4. Checked builds assert it. */
#ifndef FC_FIELD_P127_SIMD128_H
#define FC_FIELD_P127_SIMD128_H

#include <wasm_simd128.h>

#include "field/p127/portable26.h"

enum { FP2X4_LIMBS = 10, FP2X4_SLACK = 65, FP2X4_MAX_MULTIPLE = 4 };

typedef struct {
  v128_t limb[FP2X4_LIMBS];
} fp2x4;

/* Constants go through memory: V8 rebuilds a vector literal from scalars at every use. */
#define VECTOR_CONSTANT(name, type, ...)                                                           \
  static const volatile type name __attribute__((vector_size(16))) = {__VA_ARGS__}
#define VECTOR_SPLAT16(name, x) VECTOR_CONSTANT(name, int16_t, x, x, x, x, x, x, x, x)
#define VECTOR_SPLAT32(name, x) VECTOR_CONSTANT(name, int32_t, x, x, x, x)

VECTOR_CONSTANT(CONJUGATE_SIGNS, int16_t, 1, -1, 1, -1, 1, -1, 1, -1);
VECTOR_SPLAT16(PAIR_HALF_12, 1 << 11);
VECTOR_SPLAT16(PAIR_HALF_13, 1 << 12);
VECTOR_SPLAT32(COLUMN_HALF_12, 1 << 11);
VECTOR_SPLAT32(COLUMN_HALF_13, 1 << 12);

FC_INLINE int limb_start(int i) {
  return (127 * i + 9) / 10;
}

FC_INLINE int limb_width(int i) {
  return limb_start(i + 1) - limb_start(i);
}

FC_INLINE v128_t pair_half(int i) {
  return (v128_t)(limb_width(i) == 12 ? PAIR_HALF_12 : PAIR_HALF_13);
}

FC_INLINE v128_t column_half(int i) {
  return (v128_t)(limb_width(i) == 12 ? COLUMN_HALF_12 : COLUMN_HALF_13);
}

#ifdef FC_CHECKED
/* The least multiple that covers the limbs in a lane. */
static inline int fp2x4_multiple(const fp2x4 *a, int lane) {
  int16_t limbs[FP2X4_LIMBS][8];
  int multiple = 0;
  copy_bytes(limbs, a, sizeof limbs);
  for (int i = 0; i < 2 * FP2X4_LIMBS; i++) {
    int limb = limbs[i / 2][2 * lane + i % 2];
    while (multiple * ((1 << (limb_width(i / 2) - 1)) + FP2X4_SLACK) < (limb < 0 ? -limb : limb)) {
      multiple++;
    }
  }
  return multiple;
}
#endif

/* Column k of one part of a*b, where `b` is conjugated or swapped. In a square, b is made from a,
 * and each pair of limbs is taken once. Terms are added by falling weight, with a doubling between
 * weights. The volatile reads keep V8 from holding b in registers and spilling a. */
FC_INLINE v128_t fp2x4_column(const v128_t *a, const volatile v128_t *b, int k, bool square) {
  v128_t sum = a[0];
  bool started = false;
  FC_UNROLL
  for (int weight = 2; weight >= 0; weight--) {
    if (started) {
      sum = wasm_i32x4_shl(sum, 1);
    }
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) {
      int j = (k + FP2X4_LIMBS - i) % FP2X4_LIMBS;
      int excess = limb_start(i) + limb_start(j) - limb_start(i + j);
      if (square ? i <= j && excess + (i < j) == weight : excess == weight) {
        v128_t term = wasm_i32x4_dot_i16x8(a[i], b[j]);
        sum = started ? wasm_i32x4_add(sum, term) : term;
        started = true;
      }
    }
  }
  return sum;
}

/* The low halves of two vectors of columns, paired. */
FC_INLINE v128_t fp2x4_pair(v128_t re, v128_t im) {
  return wasm_i16x8_shuffle(re, wasm_i32x4_shl(im, 16), 0, 9, 2, 11, 4, 13, 6, 15);
}

/* The balanced residues of pairs modulo the range of limb i. */
FC_INLINE v128_t fp2x4_balance(v128_t pairs, int i) {
  uint32_t spare = (uint32_t)(16 - limb_width(i));
  return wasm_i16x8_shr(wasm_i16x8_shl(pairs, spare), spare);
}

FC_INLINE v128_t fp2x4_column_carry(v128_t column, v128_t half, int i) {
  return wasm_i32x4_shr(wasm_i32x4_add(column, half), (uint32_t)limb_width(i));
}

FC_INLINE void fp2x4_product(fp2x4 *r, const fp2x4 *a, const fp2x4 *b, bool square) {
  volatile v128_t conjugate[FP2X4_LIMBS];
  volatile v128_t swapped[FP2X4_LIMBS];
  volatile v128_t *out = r->limb;
  v128_t held[FP2X4_LIMBS];
  for (int lane = 0; lane < 4; lane++) {
    FC_ASSERT(fp2x4_multiple(a, lane) * fp2x4_multiple(b, lane) <= FP2X4_MAX_MULTIPLE);
  }
  v128_t signs = (v128_t)CONJUGATE_SIGNS;
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    v128_t limb = b->limb[i];
    conjugate[i] = wasm_i16x8_mul(limb, signs);
    swapped[i] = wasm_i16x8_shuffle(limb, limb, 1, 0, 3, 2, 5, 4, 7, 6);
  }
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    held[i] = a->limb[i];
  }
  v128_t re = held[0];
  v128_t im = held[0];
  FC_UNROLL
  for (int k = 0; k < FP2X4_LIMBS; k++) {
    v128_t column = fp2x4_column(held, conjugate, k, square);
    re = k == 0 ? column : wasm_i32x4_add(column, re);
    column = fp2x4_column(held, swapped, k, square);
    im = k == 0 ? column : wasm_i32x4_add(column, im);
    out[k] = fp2x4_balance(fp2x4_pair(re, im), k);
    v128_t half = column_half(k);
    re = fp2x4_column_carry(re, half, k);
    im = fp2x4_column_carry(im, half, k);
  }
  /* The last carry is at most 2^19 in size. It wraps into limb 0, which passes 65 at most on. */
  v128_t first = out[0];
  v128_t half = column_half(0);
  re = wasm_i32x4_add(re, wasm_i32x4_shr(wasm_i32x4_shl(first, 16), 16));
  im = wasm_i32x4_add(im, wasm_i32x4_shr(first, 16));
  out[0] = fp2x4_balance(fp2x4_pair(re, im), 0);
  out[1] = wasm_i16x8_add(
      out[1], fp2x4_pair(fp2x4_column_carry(re, half, 0), fp2x4_column_carry(im, half, 0)));
  for (int lane = 0; lane < 4; lane++) {
    FC_ASSERT(fp2x4_multiple(r, lane) <= 1);
  }
}

/* Inlined into a formula, these run up to three times slower in V8. */
FC_NOINLINE void fp2x4_mul(fp2x4 *r, const fp2x4 *a, const fp2x4 *b) {
  fp2x4_product(r, a, b, false);
}

FC_NOINLINE void fp2x4_square(fp2x4 *r, const fp2x4 *a) {
  fp2x4_product(r, a, a, true);
}

/* What limb i, of multiple at most 6, carries to the next when it is balanced. */
FC_INLINE v128_t fp2x4_pair_carry(v128_t pairs, int i) {
  return wasm_i16x8_shr(wasm_i16x8_add(pairs, pair_half(i)), (uint32_t)limb_width(i));
}

/* Limb i of the reduced form of an element with these limbs i and i - 1. */
FC_INLINE v128_t fp2x4_relax(v128_t limb, v128_t previous, int i) {
  return wasm_i16x8_add(fp2x4_balance(limb, i),
                        fp2x4_pair_carry(previous, (i + FP2X4_LIMBS - 1) % FP2X4_LIMBS));
}

FC_NOINLINE void fp2x4_from_lanes(fp2x4 *r, const fp2 lanes[4]) {
  int16_t limbs[FP2X4_LIMBS][8];
  fp2x4 plain;
  for (int part = 0; part < 8; part++) {
    uint64_t words[2];
    fp_to_words(words, part % 2 ? &lanes[part / 2].im : &lanes[part / 2].re);
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) {
      uint64_t bits = words[limb_start(i) / 64] >> (limb_start(i) % 64);
      limbs[i][part] = (int16_t)(bits & ((1U << limb_width(i)) - 1));
    }
  }
  copy_bytes(&plain, limbs, sizeof plain);
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    r->limb[i] = fp2x4_relax(plain.limb[i], plain.limb[(i + FP2X4_LIMBS - 1) % FP2X4_LIMBS], i);
  }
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
