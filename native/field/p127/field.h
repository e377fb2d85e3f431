/* What is particular to p = 2^127 - 1 and the same on every kernel: powers, roots and bytes. */
#ifndef FC_FIELD_P127_FIELD_H
#define FC_FIELD_P127_FIELD_H

#include "base/words.h"
#include "field/fp2.h"

enum { FP_BYTES = 16, FP2_BYTES = 32 };

/* a to the power 1 + 2^step + 2^(2*step) + ..., with `terms` >= 2 terms. */
FC_NOINLINE void fp_pow_repunit(fp *r, const fp *a, uint32_t step, uint32_t terms) {
  const fp base = *a;
  fp shifted;
  *r = base;
  for (int bit = 30 - __builtin_clz(terms); bit >= 0; bit--) {
    fp_square_times(&shifted, r, step * (terms >> (bit + 1)));
    fp_mul(r, r, &shifted);
    if ((terms >> bit) & 1) {
      fp_square_times(r, r, step);
      fp_mul(r, r, &base);
    }
  }
}

/* a^((p-3)/4): the inverse of a square root of a, or of -a if a is no square. */
static inline void fp_inverse_root(fp *r, const fp *a) {
  fp_pow_repunit(r, a, 1, 5);
  fp_pow_repunit(r, r, 5, 5);
  fp_pow_repunit(r, r, 25, 5);
}

/* a^((p+1)/4): a square root of a, or of -a if a is no square. */
static inline void fp_root(fp *r, const fp *a) {
  fp_square_times(r, a, 125);
}

/* True for zero too. */
static inline ct_mask fp_is_square(const fp *a) {
  fp back;
  fp_square_times(&back, a, 126);
  return fp_equal(&back, a);
}

/* Maps 0 to 0. */
static inline void fp2_invert(fp2 *r, const fp2 *a) {
  fp norm;
  fp inverse;
  fp2_norm(&norm, a);
  fp_inverse_root(&inverse, &norm);
  fp_square_times(&inverse, &inverse, 2);
  fp_mul(&inverse, &inverse, &norm);
  fp2_conjugate(r, a);
  fp2_scale(r, r, &inverse);
}

/* Reads 16 little-endian bytes, less their top bit. True if they were an integer below p. */
static inline ct_mask fp_decode(fp *r, const uint8_t *bytes) {
  uint64_t high = load_le64(bytes + 8);
  const uint64_t words[2] = {load_le64(bytes), high & (UINT64_MAX >> 1)};
  fp_from_words(r, words);
  return ct_is_zero(high >> 63) & ~ct_is_zero(~words[0] | (~high << 1));
}

static inline ct_mask fp2_decode(fp2 *r, const uint8_t *bytes) {
  return fp_decode(&r->re, bytes) & fp_decode(&r->im, bytes + FP_BYTES);
}

static inline void fp2_encode(uint8_t *bytes, const fp2 *a) {
  uint64_t words[4];
  fp_to_words(words, &a->re);
  fp_to_words(words + 2, &a->im);
  copy_bytes(bytes, words, FP2_BYTES);
}

/* 32 big-endian bytes modulo p, as an unreduced sum of three. */
static inline void fp_load_wide(fp *r, const uint8_t *bytes) {
  const uint64_t w[4] = {load_be64(bytes + 24), load_be64(bytes + 16), load_be64(bytes + 8),
                         load_be64(bytes)};
  const uint64_t low63 = UINT64_MAX >> 1;
  const uint64_t parts[3][2] = {
      {w[0], w[1] & low63},
      {w[1] >> 63 | w[2] << 1, (w[2] >> 63 | w[3] << 1) & low63},
      {w[3] >> 62, 0},
  };
  fp_from_words(r, parts[0]);
  for (int i = 1; i < 3; i++) {
    fp part;
    fp_from_words(&part, parts[i]);
    fp_add(r, r, &part);
  }
}

#endif
