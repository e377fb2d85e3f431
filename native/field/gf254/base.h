/* F = GF(2)[z]/(z^127 + z^63 + 1), over the carry-less kernel included before this file.
 *
 * Elements are lazy: any 128 bits, reduced modulo z^128 + z^64 + z, which is z times the modulus
 * and falls on whole words. gf127_canonical finishes the reduction. */
#ifndef FC_FIELD_GF254_BASE_H
#define FC_FIELD_GF254_BASE_H

#include "base/secret.h"
#include "base/vector.h"

typedef word2 gf127;

/* For a product, whose bit 255 is zero. With words c0..c3 and t = c2 + c3, the high half is
 * t z^64 + (t + c3 z^64) z. */
FC_INLINE gf127 gf127_reduce(word4 c) {
  word2 folded = c.high ^ word2_down(c.high);
  word2 t = word2_up(folded);
  return c.low ^ t ^ (folded + folded) ^ t >> 63;
}

FC_INLINE gf127 gf127_mul(gf127 a, gf127 b) {
  return gf127_reduce(clmul_finish(clmul_multiply(clmul_prepare(a), clmul_prepare(b))));
}

/* A square has no odd bits, so nothing crosses between the words. */
FC_INLINE gf127 gf127_square(gf127 a) {
  word4 c = clmul_square(a);
  word2 folded = c.high ^ word2_down(c.high);
  return c.low ^ word2_up(folded) ^ (folded + folded);
}

/* a z^n, for 0 < n < 63. What leaves the top comes back times z^64 + z. */
FC_INLINE gf127 gf127_shift(gf127 a, int n) {
  word2 out = a >> (64 - n);
  word2 top = word2_down(out);
  return a << n ^ word2_up(out ^ top) ^ (top + top);
}

FC_INLINE gf127 gf127_canonical(gf127 a) {
  word2 top = (word2){a[1], a[1]} >> 63;
  return a ^ top << 63 ^ word2_down(top);
}

/* The trace is the constant term. */
FC_INLINE uint64_t gf127_trace(gf127 a) {
  return (a[0] ^ a[1] >> 63) & 1;
}

/* With a = p(z^2) + z q(z^2), the root is p + (z^64 + z^32) q. */
FC_NOINLINE gf127 gf127_root(gf127 a) {
  a = gf127_canonical(a);
  word2 even = word2_even_bits(a);
  word2 odd = word2_even_bits(a >> 1);
  uint64_t q = odd[0] | odd[1] << 32;
  return (gf127){(even[0] | even[1] << 32) ^ q << 32, q ^ q >> 32};
}

/* A linear map, given the images of z^0 to z^127. Every row is read, and kept or not by a mask. */
FC_NOINLINE gf127 gf127_apply(const gf127 rows[128], gf127 a) {
  typedef int32_t int4 __attribute__((vector_size(16)));
  gf127 sum = {0, 0};
  for (int piece = 0; piece < 4; piece++) {
    int32_t bits = ((int4)a)[piece];
    word2 rest = (word2)(int4){bits, bits, bits, bits};
    FC_UNROLL
    for (int i = 31; i >= 0; i--) {
      sum ^= rows[32 * piece + i] & (word2)((int4)rest >> 31);
      rest += rest;
    }
  }
  return sum;
}

static inline gf127 gf127_square_times(gf127 a, int count) {
  for (int i = 0; i < count; i++) {
    a = gf127_square(a);
  }
  return a;
}

#endif
