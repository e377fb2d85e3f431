/* FourQ (Costello and Longa, 2015): -x^2 + y^2 = 1 + d x^2 y^2 over F_p^2, p = 2^127 - 1.
 *
 * It has 392 N points, for a 246-bit prime N. As d is no square, the addition law is complete.
 * This file gives the curve the shape that protocol/group.h asks for. */
#ifndef FC_CURVE_FOURQ_CURVE_H
#define FC_CURVE_FOURQ_CURVE_H

#include "curve/edwards/multiply.h"
#include "curve/fourq/encoding.h"
#include "curve/fourq/endomorphisms.h"
#include "curve/fourq/map.h"
#include "curve/fourq/subgroup.h"

/* The wNAF width for a point that is used once, and for one whose table is kept. */
enum { ONE_TIME_WIDTH = 4, PREPARED_WIDTH = 6, UNIFORM_BYTES = 128 };

#define MULTIPLES_COUNT(width) (4 << ((width) - 2))

FC_NOINLINE fc_status point_decode(point *r, const uint8_t *bytes) {
  affine a;
  fc_status status = affine_decode(&a, bytes);
  if (status == FC_STATUS_OK) {
    point_from_affine(r, &a);
  }
  return status;
}

FC_NOINLINE fc_status point_decode_member(point *r, const uint8_t *bytes) {
  affine a;
  fc_status status = affine_decode(&a, bytes);
  if (status != FC_STATUS_OK) {
    return status;
  }
  point_from_affine(r, &a);
  return ct_declassify(affine_in_group(&a)) ? FC_STATUS_OK : FC_STATUS_NOT_IN_GROUP;
}

static inline void point_negate(point *p) {
  addend entry;
  addend negative;
  addend_from_point(&entry, p);
  addend_negate(&negative, &entry);
  point_set_neutral(p);
  point_add(p, p, &negative);
}

static inline void point_multiply_base(point *r, const scalar *k) {
  multiply_comb(r, k);
}

FC_NOINLINE void point_multiply(point *p, const scalar *k) {
  point images[4];
  uint64_t parts[4];
  decompose(parts, k);
  endomorphism_images(images, p);
  multiply_sac(p, images, parts);
}

/* The odd multiples of P and of its images, for multiply_prepared_vartime. */
FC_NOINLINE void prepare_multiples(addend *multiples, const point *p, int width) {
  point images[4];
  int count = MULTIPLES_COUNT(width) / 4;
  endomorphism_images(images, p);
  for (int j = 0; j < 4; j++, multiples += count) {
    odd_multiples(multiples, &images[j], count);
  }
}

/* k*G + l*P */
static inline void multiply_prepared_vartime(point *r, const scalar *k, const scalar *l,
                                             const addend *multiples, int width) {
  uint64_t parts[4];
  decompose(parts, l);
  multiply_wnaf_vartime(r, k, parts, multiples, width);
}

FC_NOINLINE void point_double_multiply_vartime(point *p, const scalar *k, const scalar *l) {
  addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
  prepare_multiples(multiples, p, ONE_TIME_WIDTH);
  multiply_prepared_vartime(p, k, l, multiples, ONE_TIME_WIDTH);
}

/* Four big-endian integers make two field elements, whose points are added. */
static inline void point_from_uniform(point *r, const uint8_t bytes[UNIFORM_BYTES]) {
  point mapped[2];
  for (size_t i = 0; i < 2; i++) {
    fp2 element;
    fp_load_wide(&element.re, bytes + 64 * i);
    fp_load_wide(&element.im, bytes + 64 * i + 32);
    point_from_field(&mapped[i], &element);
  }
  point_add_point(r, &mapped[0], &mapped[1]);
  point_clear_cofactor(r);
}

#endif
