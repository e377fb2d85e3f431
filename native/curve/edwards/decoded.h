/* Single points of an Edwards curve: their bytes, and their tables for a wNAF. */
#ifndef FC_CURVE_EDWARDS_DECODED_H
#define FC_CURVE_EDWARDS_DECODED_H

#include "curve/edwards/encoding.h"
#include "curve/edwards/multiply.h"
#include "curve/wnaf_terms.h"

typedef affine decoded;

FC_INLINE void point_from_decoded(point *r, const decoded *p) {
  point_from_affine(r, p);
}

FC_NOINLINE void point_encode(uint8_t bytes[POINT_BYTES], const point *p) {
  affine a;
  point_to_affine(&a, p);
  affine_encode(&bytes, &a);
}

static inline void point_encode_uncompressed(uint8_t bytes[2 * FP2_BYTES], const point *p) {
  affine a;
  uint64_t words[8];
  point_to_affine(&a, p);
  fp2_to_words(words, &a.x);
  fp2_to_words(words + 4, &a.y);
  copy_bytes(bytes, words, sizeof words);
}

/* X, Y and Z. */
FC_NOINLINE void point_save(uint8_t *bytes, const point *p) {
  projective q;
  uint64_t words[12];
  point_to_projective(&q, p);
  fp2_to_words(words, &q.x);
  fp2_to_words(words + 4, &q.y);
  fp2_to_words(words + 8, &q.z);
  copy_bytes(bytes, words, sizeof words);
}

/* (XZ, YZ, Z^2) is the same point, and its T is XY. */
FC_NOINLINE void point_restore(point *r, const uint8_t *bytes) {
  extended e;
  fp2 z;
  (void)fp2_decode(&e.ta, &bytes, 0);
  (void)fp2_decode(&e.tb, &bytes, FP2_BYTES);
  (void)fp2_decode(&z, &bytes, (size_t)2 * FP2_BYTES);
  fp2_mul(&e.x, &e.ta, &z);
  fp2_mul(&e.y, &e.tb, &z);
  fp2_square(&e.z, &z);
  point_from_extended(r, &e);
}

static inline fc_status decode_point(decoded *r, const uint8_t bytes[POINT_BYTES]) {
  fc_status status = FC_STATUS_OK;
  decode_compressed(r, &status, &bytes);
  return status;
}

static inline fc_status decode_in_group(decoded *r, const uint8_t bytes[POINT_BYTES]) {
  fc_status status = decode_point(r, bytes);
  if (status != FC_STATUS_OK) {
    return status;
  }
  return ct_declassify(affine_in_group(r)) ? FC_STATUS_OK : FC_STATUS_NOT_IN_GROUP;
}

/* The odd multiples of P and of its images, for wnaf_terms. */
FC_NOINLINE void prepare_multiples(addend *multiples, const point *p, int width) {
  point images[4];
  int count = MULTIPLES_COUNT(width) / 4;
  endomorphism_images(images, p);
  for (int j = 0; j < 4; j++, multiples += count) {
    odd_multiples(multiples, &images[j], count);
  }
}

/* The terms of l*P. */
static inline void wnaf_terms_vartime(wnaf_terms *terms, const scalar *l, const addend *multiples,
                                      int width) {
  sub_scalar parts[4];
  decompose(parts, l);
  *terms = (wnaf_terms){.multiples = multiples, .width = width};
  wnaf_recode_vartime(terms, parts, 4);
}

#endif
