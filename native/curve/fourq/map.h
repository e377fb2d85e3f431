/* FourQlib's map from F_p^2 to the curve: Elligator 2, with the non-square 2 + i, onto the
 * Montgomery curve v^2 = u^3 + A u^2 + u, and from there to (B u/v, (u - 1)/(u + 1)). */
#ifndef FC_CURVE_FOURQ_MAP_H
#define FC_CURVE_FOURQ_MAP_H

#include "curve/fourq/subgroup.h"

enum { UNIFORM_BYTES = 128 };

/* D U (U^2 + A U D + D^2): the Montgomery cubic at u = U/D, times D^4. */
FC_NOINLINE void montgomery_cubic(fp2 *r, const fp2 *u, const fp2 *d) {
  fp2 ud;
  fp2 term;
  fp2_mul(&ud, u, d);
  fp2_mul(r, &ud, &MONTGOMERY_A);
  fp2_square(&term, u);
  fp2_add(r, r, &term);
  fp2_square(&term, d);
  fp2_add(r, r, &term);
  fp2_mul(r, r, &ud);
}

/* The root of the square v that FourQlib takes. With s = +-sqrt(norm(v)), positive if `plus`,
 * z = (Re v + s)/2 and e = z^((p-3)/4), it is e(z + i Im v/2) if z is a square, else -i times that.
 * z = 0 needs a real v; the other sign of s then serves, so that the result is still a root. */
static inline void map_root(fp2 *r, const fp2 *v, ct_mask plus) {
  fp re;
  fp im;
  fp s;
  fp sum;
  fp2_to_parts(&re, &im, v);
  fp2_norm(&s, v);
  fp_root(&s, &s);
  fp_add(&sum, &re, &s);
  fp_sub(&s, &re, &s);
  fp_select(&re, (plus | fp_is_zero(&s)) & ~fp_is_zero(&sum), &sum, &s);
  fp2_from_parts(r, &re, &im);
  fp2_scale(r, r, &FP_HALF);
  fp2_real(&re, r);
  fp_inverse_root(&s, &re);
  fp2_scale(r, r, &s);
  fp2_real(&re, r);
  fp_mul(&s, &s, &re);
  fp2_turn_unless(r, fp_equal(&s, &FP_ONE));
}

/* The result's cofactor is not yet cleared. */
FC_NOINLINE void point_from_field(point *r, const fp2 *element) {
  fp2 w;
  fp2 d;
  fp2 u;
  fp2 v;
  fp2 root;
  extended p;
  fp2_square(&w, element);
  fp2_mul(&w, &w, &ELLIGATOR_NON_SQUARE);
  fp2_add(&d, &w, &FP2_ONE);

  /* u = -A/D if that is on the curve, and otherwise u = -A w/D is. */
  fp2_neg(&u, &MONTGOMERY_A);
  fp2_mul(&w, &w, &u);
  montgomery_cubic(&v, &u, &d);
  fp2_select(&u, fp2_is_square(&v), &u, &w);
  montgomery_cubic(&v, &u, &d);

  fp2_add(&w, &u, &d);
  map_root(&root, &v, fp2_is_square(&w));
  fp2_mul(&p.ta, &u, &d);
  fp2_mul(&p.ta, &p.ta, &MONTGOMERY_B);
  fp2_sub(&p.tb, &u, &d);
  fp2_mul(&p.x, &p.ta, &w);
  fp2_mul(&p.y, &p.tb, &root);
  fp2_mul(&p.z, &root, &w);
  point_from_extended(r, &p);
}

/* 32 big-endian bytes of each lane's string modulo p. Their three pieces of 127 bits are added. */
static inline void fp_load_wide(fp *r, const uint8_t *const bytes[LANE_COUNT], size_t offset) {
  const uint64_t low63 = UINT64_MAX >> 1;
  lane_word w[4];
  for (size_t i = 0; i < 4; i++) {
    uint64_t lanes[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
      lanes[lane] = load_be64(bytes[lane] + offset + 8 * i);
    }
    copy_bytes(&w[3 - i], lanes, sizeof lanes);
  }
  const lane_word pieces[3][2] = {
      {w[0], w[1] & low63},
      {w[1] >> 63 | w[2] << 1, (w[2] >> 63 | w[3] << 1) & low63},
      {w[3] >> 62, w[3] & 0},
  };
  fp_from_words(r, pieces[0]);
  for (int i = 1; i < 3; i++) {
    fp piece;
    fp_from_words(&piece, pieces[i]);
    fp_add(r, r, &piece);
  }
  fp_mul(r, r, &FP_ONE); /* reduces the sum, which is to be squared */
}

/* The point of the field element whose two parts are at `offset`. */
static inline void point_from_wide(point *r, const uint8_t *const bytes[LANE_COUNT],
                                   size_t offset) {
  fp re;
  fp im;
  fp2 element;
  fp_load_wide(&re, bytes, offset);
  fp_load_wide(&im, bytes, offset + 32);
  fp2_from_parts(&element, &re, &im);
  point_from_field(r, &element);
}

/* Four integers make two field elements, whose points are added. */
FC_NOINLINE void lanes_from_uniform(point *r, const uint8_t *const bytes[LANE_COUNT]) {
  point mapped[2];
  for (size_t i = 0; i < 2; i++) {
    point_from_wide(&mapped[i], bytes, 64 * i);
  }
  point_add_point(r, &mapped[0], &mapped[1]);
  point_clear_cofactor(r);
}

#ifndef FC_LANES
static inline void point_from_uniform(point *r, const uint8_t bytes[UNIFORM_BYTES]) {
  lanes_from_uniform(r, &bytes);
}
#endif

#endif
