/* The rest of a trinomial field of odd degree: masks, roots, traces and bytes. */
#ifndef FC_FIELD_TRINOMIAL_FIELD_H
#define FC_FIELD_TRINOMIAL_FIELD_H

#include "base/words.h"
#include "field/trinomial/products.h"

enum { FIELD_BYTES = (FIELD_DEGREE + 7) / 8 };

static const gf GF_ZERO = {{{0}}};
static const gf GF_ONE = {{{1}}};

static inline gf gf_monomial(int i) {
  gf r = GF_ZERO;
  r.v[i / 128][i / 64 % 2] = UINT64_C(1) << i % 64;
  return r;
}

FC_INLINE gf gf_add3(gf a, gf b, gf c) {
  return gf_add(gf_add(a, b), c);
}

/* a where the mask is set, else zero. */
FC_INLINE gf gf_keep_lanes(gf a, word2 mask) {
  FC_UNROLL
  for (int i = 0; i < FIELD_VECTORS; i++) {
    a.v[i] &= mask;
  }
  return a;
}

FC_INLINE gf gf_keep(gf a, ct_mask mask) {
  return gf_keep_lanes(a, (word2){mask, mask});
}

/* One step of a table scan. */
FC_INLINE gf gf_keep_at(gf a, int32_t position, int32_t index) {
  return gf_keep_lanes(a, word2_equal(position, index));
}

FC_INLINE gf gf_select(ct_mask mask, gf if_true, gf if_false) {
  return gf_add(if_false, gf_keep(gf_add(if_true, if_false), mask));
}

FC_INLINE gf gf_canonical(gf a) {
  return FIELD_PARTIAL ? gf_finish(a) : a;
}

static inline ct_mask gf_is_zero(gf a) {
  word2 any = {0, 0};
  a = gf_canonical(a);
  FC_UNROLL
  for (int i = 0; i < FIELD_VECTORS; i++) {
    any |= a.v[i];
  }
  return ct_is_zero(any[0] | any[1]);
}

FC_INLINE uint64_t gf_bit(gf a, int i) {
  return gf_canonical(a).v[i / 128][i / 64 % 2] >> i % 64 & 1;
}

/* The trace is bit 0, plus one more bit in some fields. */
static inline ct_mask gf_trace(gf a) {
  return ct_from_bit(gf_bit(a, 0) ^ (FIELD_TRACE_BIT ? gf_bit(a, FIELD_TRACE_BIT) : 0));
}

/* The product for code outside the main loops, where size counts for more than speed. */
FC_NOINLINE gf gf_times(gf a, gf b) {
  return gf_mul(FASTEST, a, b);
}

FC_NOINLINE gf gf_square_times(gf a, int count) {
  for (int i = 0; i < count; i++) {
    a = gf_reduce(gf_square_wide(a), true);
  }
  return a;
}

static inline gf gf_squared(gf a) {
  return gf_square_times(a, 1);
}

/* A solution w of w^2 + w = a + Tr(a): the sum of a^(4^i) for i up to (m - 1)/2. */
FC_NOINLINE gf gf_half_trace(gf a) {
  gf sum = a;
  for (int i = 0; i < FIELD_DEGREE / 2; i++) {
    sum = gf_add(gf_square_times(sum, 2), a);
  }
  return sum;
}

/* With a = p(z^2) + z q(z^2), the root is p + q times the root of z, which is sparse. */
FC_NOINLINE gf gf_root(gf a) {
  const int shifts[] = {FIELD_ROOT_OF_Z};
  gf_wide sum = {{{0}}};
  a = gf_canonical(a);
  FC_UNROLL
  for (int i = 0; i < FIELD_VECTORS / 2; i++) {
    word2 low = VECTOR_PICK(word2, a.v[2 * i], a.v[2 * i + 1], 0, 2);
    word2 high = VECTOR_PICK(word2, a.v[2 * i], a.v[2 * i + 1], 1, 3);
    sum.v[i] ^= word2_even_bits(low) | word2_even_bits(high) << 32;
    add_shifted(sum.v + i, word2_even_bits(low >> 1) | word2_even_bits(high >> 1) << 32, shifts,
                sizeof shifts / sizeof *shifts);
  }
  return gf_reduce(sum, true);
}

/* Reads big-endian bytes, less the bits from z^m up. True if those were clear. */
static inline ct_mask gf_decode(gf *r, const uint8_t bytes[FIELD_BYTES]) {
  uint8_t reversed[sizeof *r] = {0};
  reverse_bytes(reversed, bytes, FIELD_BYTES);
  reversed[FIELD_BYTES - 1] &= (1 << FIELD_DEGREE % 8) - 1;
  copy_bytes(r, reversed, sizeof *r);
  return ct_is_zero(bytes[0] >> FIELD_DEGREE % 8);
}

static inline void gf_encode(uint8_t bytes[FIELD_BYTES], gf a) {
  a = gf_canonical(a);
  reverse_bytes(bytes, (const uint8_t *)&a, FIELD_BYTES);
}

#endif
