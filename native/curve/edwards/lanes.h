/* The group law with one point spread over four SIMD lanes, so that a doubling or an addition is
 * two four-way products. Comments give the lanes, and their multiples in brackets. */
#ifndef FC_CURVE_EDWARDS_LANES_H
#define FC_CURVE_EDWARDS_LANES_H

#include "curve/edwards/types.h"

/* (X, Y, T, Z) [1] */
typedef fp2x4 point;

/* (Y - X, Y + X, 2dT, 2Z) [1]. The fourth lane costs nothing, so Z = 1 would save nothing. */
typedef fp2x4 addend;
typedef addend fixed_addend;

#define LANE_FACTORS(name, a, b, c, d) VECTOR_CONSTANT(name, int16_t, a, a, b, b, c, c, d, d)
#define LANES(v, a, b, c, d) wasm_i32x4_shuffle(v, v, a, b, c, d)

LANE_FACTORS(NEGATE_LANE_0, -1, 1, 1, 1);
LANE_FACTORS(NEGATE_LANES_0_2, -1, 1, -1, 1);
LANE_FACTORS(DOUBLING_FACTORS, 1, -1, 0, 1);
LANE_FACTORS(ONLY_LANE_2, 0, 0, -1, 0);
LANE_FACTORS(ONLY_LANES_0_1, -1, -1, 0, 0);

static inline void point_from_extended(point *r, const extended *p) {
  fp2 lanes[4] = {p->x, p->y, p->ta, p->z};
  fp2_mul(&lanes[2], &p->ta, &p->tb);
  fp2x4_from_lanes(r, lanes);
}

static inline void point_to_projective(projective *r, const point *p) {
  fp2x4_get_lane(&r->x, p, 0);
  fp2x4_get_lane(&r->y, p, 1);
  fp2x4_get_lane(&r->z, p, 3);
}

/* From a limb of the four squares (X^2, Y^2, (X + Y)^2, Z^2), that of (S, D, K, F) [2, 2, 3, 4]:
 * S = Y^2 + X^2, D = Y^2 - X^2, K = (X + Y)^2 - S and F = 2Z^2 - D. */
FC_INLINE v128_t doubling_terms(v128_t squares, v128_t factors) {
  v128_t w = wasm_i16x8_add(squares, wasm_i16x8_mul(LANES(squares, 1, 0, 2, 3), factors));
  return wasm_i16x8_sub(w, wasm_i64x2_shuffle(wasm_i64x2_const_splat(0), w, 0, 2));
}

FC_NOINLINE void point_double(point *r, const point *p) {
  fp2x4 left;
  fp2x4 right;
  v128_t lane_2 = (v128_t)ONLY_LANE_2;
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) { /* (X, Y, X + Y, Z) [2] */
    v128_t v = p->limb[i];
    left.limb[i] =
        wasm_i16x8_add(LANES(v, 0, 1, 0, 3), wasm_v128_and(LANES(v, 1, 1, 1, 1), lane_2));
  }
  fp2x4_square(r, &left);
  v128_t factors = (v128_t)DOUBLING_FACTORS;
  v128_t previous = doubling_terms(r->limb[FP2X4_LIMBS - 1], factors);
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) { /* (K, S, K, D) [3] and (F, D, S, F) [1] */
    v128_t terms = doubling_terms(r->limb[i], factors);
    v128_t reduced = fp2x4_relax(terms, previous, i);
    left.limb[i] = LANES(terms, 2, 0, 2, 1);
    right.limb[i] = LANES(reduced, 3, 1, 0, 3);
    previous = terms;
  }
  fp2x4_mul(r, &left, &right);
}

/* (Y - X, Y + X, T, Z) [2] */
FC_INLINE void point_mix(fp2x4 *r, const point *p) {
  v128_t signs = (v128_t)NEGATE_LANE_0;
  v128_t lanes_0_1 = (v128_t)ONLY_LANES_0_1;
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    v128_t v = p->limb[i];
    r->limb[i] =
        wasm_i16x8_add(wasm_i16x8_mul(v, signs), wasm_v128_and(LANES(v, 1, 0, 3, 2), lanes_0_1));
  }
}

FC_NOINLINE void point_add(point *r, const point *p, const addend *q) {
  fp2x4 left;
  fp2x4 right;
  point_mix(&left, p);
  fp2x4_mul(r, &left, q); /* (B, A, C, D) */
  v128_t signs = (v128_t)NEGATE_LANES_0_2;
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) { /* (A - B, A + B, D - C, D + C) [2] */
    v128_t v = r->limb[i];
    v128_t terms = wasm_i16x8_add(wasm_i16x8_mul(v, signs), LANES(v, 1, 0, 3, 2));
    left.limb[i] = LANES(terms, 0, 3, 0, 2);
    right.limb[i] = LANES(terms, 2, 1, 1, 3);
  }
  fp2x4_mul(r, &left, &right);
}

FC_NOINLINE void addend_from_point(addend *r, const point *p) {
  fp2x4 factors;
  fp2x4 mixed;
  copy_bytes(&factors, ADDEND_LANE_FACTORS, sizeof factors); /* (1, 1, 2d, 2) */
  point_mix(&mixed, p);
  fp2x4_mul(r, &mixed, &factors);
}

/* Where `mask` is set, swaps the first two lanes and negates the third. */
FC_INLINE void addend_store_signed(addend *r, const v128_t *limbs, v128_t mask) {
  v128_t signs = wasm_v128_or(wasm_v128_and(mask, (v128_t)ONLY_LANE_2), wasm_i16x8_splat(1));
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    v128_t v = limbs[i];
    r->limb[i] = wasm_i16x8_mul(wasm_v128_bitselect(LANES(v, 1, 0, 2, 3), v, mask), signs);
  }
}

FC_NOINLINE void addend_negate(addend *restrict r, const addend *q) {
  addend_store_signed(r, q->limb, wasm_i32x4_splat(-1));
}

FC_NOINLINE void addend_select(addend *r, const addend *table, uint32_t count, uint32_t index,
                               uint32_t negative) {
  v128_t limbs[FP2X4_LIMBS];
  FC_UNROLL
  for (int i = 0; i < FP2X4_LIMBS; i++) {
    limbs[i] = wasm_i32x4_splat(0);
  }
  for (uint32_t entry = 0; entry < count; entry++) {
    v128_t wanted = wasm_i32x4_splat((int32_t)ct_is_zero(entry ^ index));
    FC_UNROLL
    for (int i = 0; i < FP2X4_LIMBS; i++) {
      limbs[i] = wasm_v128_or(limbs[i], wasm_v128_and(table[entry].limb[i], wanted));
    }
  }
  addend_store_signed(r, limbs, wasm_i32x4_splat((int32_t)ct_from_bit(negative)));
}

#define point_add_fixed point_add
#define fixed_addend_negate addend_negate
#define fixed_addend_select addend_select

#endif
