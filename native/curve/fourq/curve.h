/* FourQ (Costello and Longa, 2015): -x^2 + y^2 = 1 + d x^2 y^2 over F_p^2, p = 2^127 - 1.
 *
 * It has 392 N points, for a 246-bit prime N. As d is no square, the addition law is complete.
 * This file gives the curve the shape that protocol/group.h asks for. */
#ifndef FC_CURVE_FOURQ_CURVE_H
#define FC_CURVE_FOURQ_CURVE_H

#include "curve/edwards/points.h"
#include "curve/comb.h"
#include "curve/sac.h"
#include "curve/wnaf.h"
#include "curve/fourq/encoding.h"
#include "curve/fourq/endomorphisms.h"
#include "curve/fourq/map.h"
#include "curve/fourq/subgroup.h"

enum { UNIFORM_BYTES = 128 };

#define MULTIPLES_COUNT(width) (4 << ((width) - 2))

typedef affine decoded;

#define decode_point affine_decode
#define point_from_decoded point_from_affine

static inline fc_status decode_member(decoded *r, const uint8_t *bytes) {
  fc_status status = affine_decode(r, bytes);
  if (status != FC_STATUS_OK) {
    return status;
  }
  return ct_declassify(affine_in_group(r)) ? FC_STATUS_OK : FC_STATUS_NOT_IN_GROUP;
}

/* For P in the group, and any k. */
FC_NOINLINE void multiply_member(point *p, const scalar *k) {
  point images[4];
  uint64_t parts[4];
  decompose(parts, k);
  endomorphism_images(images, p);
  multiply_sac(p, images, parts);
}

static inline void point_multiply(point *r, const decoded *p, const scalar *k) {
  point_from_affine(r, p);
  multiply_member(r, k);
}

/* After point_into_group, multiplies by a reduced k and by 7, the rest of the cofactor. */
static inline void multiply_with_cofactor_rest(point *p, const scalar *k) {
  const uint64_t seven = 7;
  uint64_t product[SCALAR_WORDS + 1];
  scalar multiple;
  words_multiply(product, &seven, 1, k->word, SCALAR_WORDS);
  copy_bytes(multiple.word, product, SCALAR_BYTES);
  multiply_member(p, &multiple);
}

static inline void point_multiply_cleared(point *r, const decoded *p, const scalar *k) {
  point_from_affine(r, p);
  point_into_group(r);
  multiply_with_cofactor_rest(r, k);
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
  multiply_wnaf_vartime(r, k, parts, 4, multiples, width);
}

FC_NOINLINE void point_double_multiply_vartime(point *r, const scalar *k, const scalar *l,
                                               const decoded *p) {
  addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
  point_from_affine(r, p);
  prepare_multiples(multiples, r, ONE_TIME_WIDTH);
  multiply_prepared_vartime(r, k, l, multiples, ONE_TIME_WIDTH);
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
