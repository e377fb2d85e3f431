/* Points as bytes: y with the sign of x in bit 255, or x then y. Only canonical encodings
 * decode. Decoding is constant-time up to its verdict, since a point can be a secret. Each lane has
 * its own bytes and status. */
#ifndef FC_CURVE_EDWARDS_ENCODING_H
#define FC_CURVE_EDWARDS_ENCODING_H

#include "curve/edwards/points.h"
#include "generated/status.h"

enum { POINT_BYTES = 32 };

/* Gives `refusal` to the lanes that fail, unless they have failed before. */
static inline void refuse_unless(fc_status status[LANE_COUNT], ct_mask passes, fc_status refusal) {
  for (int lane = 0; lane < LANE_COUNT; lane++) {
    if (status[lane] == FC_STATUS_OK && !ct_declassify(LANE(passes, lane))) {
      status[lane] = refusal;
    }
  }
}

/* Bit SIGN_BIT of the real part, or of the imaginary part if the real part is zero. */
static inline lane_word coordinate_sign(const fp2 *x) {
  lane_word words[4];
  fp2_to_words(words, x);
  const ct_mask imaginary = ct_is_zero(words[0] | words[1]);
  return ct_select(imaginary, words[2 + SIGN_BIT / 64], words[SIGN_BIT / 64]) >> SIGN_BIT % 64 & 1;
}

FC_NOINLINE void affine_encode(uint8_t *const bytes[LANE_COUNT], const affine *p) {
  lane_word words[4];
  fp2_to_words(words, &p->y);
  words[3] |= coordinate_sign(&p->x) << 63;
  store_words(bytes, 0, words);
}

/* The curve's equation is x^2 = u/v, with u = y^2 - 1 and v = d y^2 + 1. They are not both zero. */
static inline void curve_fraction(fp2 *u, fp2 *v, const fp2 *y) {
  fp2_square(u, y);
  fp2_mul(v, u, &CURVE_D);
  fp2_sub(u, u, &FP2_ONE);
  fp2_add(v, v, &FP2_ONE);
}

static inline ct_mask is_fraction_root(const fp2 *x, const fp2 *u, const fp2 *v) {
  fp2 product;
  fp2_square(&product, x);
  fp2_mul(&product, &product, v);
  return fp2_equal(&product, u);
}

/* A square root of u/v, if there is one, with two powers and no inversion.
 *
 * Write u/v = w/m with w = u conj(v) and m = norm(v), and let s^2 = norm(w). Then t = 2(Re w + s)
 * gives a root (t/2 + i Im w)/sqrt(t m), or -i times that with sqrt(-t m) if t m is no square. */
static inline void fraction_root(fp2 *x, const fp2 *u, const fp2 *v) {
  fp re;
  fp im;
  fp s;
  fp t;
  fp2_conjugate(x, v);
  fp2_mul(x, x, u);
  fp2_to_parts(&re, &im, x);
  fp2_norm(&s, x);
  fp_root(&s, &s);
  fp_add(&t, &re, &s);
  fp_sub(&s, &re, &s);
  fp_select(&re, fp_is_zero(&t), &s, &t);
  fp2_from_parts(x, &re, &im);
  fp2_norm(&s, v);
  fp_add(&t, &re, &re);
  fp_mul(&t, &t, &s);
  fp_inverse_root(&s, &t);
  fp2_scale(x, x, &s);
  fp_square_times(&s, &s, 1);
  fp_mul(&s, &s, &t);
  fp2_turn_unless(x, fp_equal(&s, &FP_ONE));
}

FC_NOINLINE void decode_compressed(affine *r, fc_status status[LANE_COUNT],
                                   const uint8_t *const bytes[LANE_COUNT]) {
  lane_word words[4];
  fp2 u;
  fp2 v;
  load_words(words, bytes, 0);
  const lane_word sign = words[3] >> 63;
  words[3] &= UINT64_MAX >> 1;
  ct_mask canonical = fp2_from_words(&r->y, words);
  curve_fraction(&u, &v, &r->y);
  canonical &= ~(fp2_is_zero(&u) & ct_from_bit(sign)); /* x = 0 has no sign */
  refuse_unless(status, canonical, FC_STATUS_NOT_CANONICAL);
  fraction_root(&r->x, &u, &v);
  fp2_negate_if(&r->x, ct_from_bit(coordinate_sign(&r->x) ^ sign));
  refuse_unless(status, is_fraction_root(&r->x, &u, &v), FC_STATUS_NOT_ON_CURVE);
}

static inline void decode_uncompressed(affine *r, fc_status status[LANE_COUNT],
                                       const uint8_t *const bytes[LANE_COUNT]) {
  fp2 u;
  fp2 v;
  const ct_mask canonical = fp2_decode(&r->x, bytes, 0) & fp2_decode(&r->y, bytes, FP2_BYTES);
  refuse_unless(status, canonical, FC_STATUS_NOT_CANONICAL);
  curve_fraction(&u, &v, &r->y);
  refuse_unless(status, is_fraction_root(&r->x, &u, &v), FC_STATUS_NOT_ON_CURVE);
}

#endif
