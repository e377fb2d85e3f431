/* The field of pair.h on PMULL, in the interleaved form of Aardal and Aranha (ePrint 2022/748,
 * section 6.2): one vector has the low words of v0 and v1, and the other their high words. A move
 * by a word is then a change of register, and both parts are reduced at once. */
#ifndef FC_FIELD_GF254_PMULL_H
#define FC_FIELD_GF254_PMULL_H

#include "field/gf254/base.h"

typedef struct {
  word2 low, high;
} gf254;

/* The words lie in another order than in the other kernels, whose tables this one cannot share. */
#undef FC_SHARED
#define FC_SHARED static

#define GF254_CONSTANT(a, b, c, d)                                                                 \
  {                                                                                                \
    {a, c}, {                                                                                      \
      b, d                                                                                         \
    }                                                                                              \
  }

/* Any two vectors of 128 bits can be interleaved, the parts of a product too. */
FC_INLINE gf254 gf254_from_parts(gf127 v0, gf127 v1) {
  return (gf254){VECTOR_PICK(word2, v0, v1, 0, 2), VECTOR_PICK(word2, v0, v1, 1, 3)};
}

FC_INLINE gf127 gf254_part(gf254 a, int which) {
  return which ? VECTOR_PICK(word2, a.low, a.high, 1, 3) : VECTOR_PICK(word2, a.low, a.high, 0, 2);
}

FC_INLINE gf254 gf254_add(gf254 a, gf254 b) {
  return (gf254){a.low ^ b.low, a.high ^ b.high};
}

FC_INLINE gf254 gf254_keep(gf254 a, ct_mask mask) {
  return (gf254){a.low & mask, a.high & mask};
}

FC_INLINE gf254 gf254_times_u(gf254 a) {
  const gf127 v1 = gf254_part(a, 1);
  return gf254_from_parts(v1, gf254_part(a, 0) ^ v1);
}

FC_INLINE gf254 gf254_conjugate(gf254 a) {
  return (gf254){a.low ^ word2_down(a.low), a.high ^ word2_down(a.high)};
}

/* Where the bits cannot overlap, + replaces XOR, since a shift and an add are one instruction. */
FC_INLINE gf254 gf254_shift(gf254 a, int n) {
  word2 out = a.high >> (64 - n);
  return (gf254){a.low << n ^ (out + out), ((a.high << n) + (a.low >> (64 - n))) ^ out};
}

/* With words c0..c3 and t = c2 + c3, the high half is t z^64 + (t + c3 z^64) z, as in base.h. */
FC_INLINE gf254 gf254_square(gf254 a) {
  const word2 v1[2] = {pmull_high(a.low, a.low), pmull_high(a.high, a.high)};
  gf254 c01 = gf254_from_parts(pmull_low(a.low, a.low) ^ v1[0], v1[0]);
  gf254 c23 = gf254_from_parts(pmull_low(a.high, a.high) ^ v1[1], v1[1]);
  word2 t = c23.low ^ c23.high;
  return (gf254){c01.low ^ (t + t), c01.high ^ t ^ (c23.high + c23.high)};
}

/* Karatsuba's three products over the words, each as its v0 and v1. */
typedef struct {
  word2 low[2], high[2], sums[2];
} gf254_wide;

/* r += (a0 + a1 u)(b0 + b1 u), for single words. A fourth product costs less than the moves across
 * a vector that three would need. */
FC_INLINE void gf254_add_word_product(word2 r[2], word2 a, word2 b) {
  word2 both = pmull_high(a, b);
  word2 swapped = word2_swap(b);
  r[0] ^= both ^ pmull_low(a, b);
  r[1] ^= both ^ pmull_low(a, swapped) ^ pmull_high(a, swapped);
}

FC_INLINE void gf254_add_product(gf254_wide *r, gf254 a, gf254 b) {
  gf254_add_word_product(r->low, a.low, b.low);
  gf254_add_word_product(r->high, a.high, b.high);
  gf254_add_word_product(r->sums, a.low ^ a.high, b.low ^ b.high);
}

/* The reduction of a square, and the bit that t z carries into the high word. Written out in
 * Karatsuba's terms, most of the words in t and in c1 + t cancel. */
FC_INLINE gf254 gf254_reduce(const gf254_wide *c) {
  gf254 low = gf254_from_parts(c->low[0], c->low[1]);
  gf254 high = gf254_from_parts(c->high[0], c->high[1]);
  gf254 sums = gf254_from_parts(c->sums[0], c->sums[1]);
  word2 t = low.high ^ high.low ^ sums.high;
  return (gf254){low.low ^ (t + t),
                 low.low ^ sums.low ^ sums.high ^ (high.high + high.high + (t >> 63))};
}

FC_INLINE gf254 gf254_mul(gf254 a, gf254 b) {
  gf254_wide c = {0};
  gf254_add_product(&c, a, b);
  return gf254_reduce(&c);
}

FC_INLINE gf254 gf254_dot(gf254 a, gf254 b, gf254 c, gf254 d) {
  gf254_wide sum = {0};
  gf254_add_product(&sum, a, b);
  gf254_add_product(&sum, c, d);
  return gf254_reduce(&sum);
}

#endif
