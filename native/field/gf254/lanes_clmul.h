/* Lanes of GF(2^127) on PCLMULQDQ, VPCLMULQDQ or PMULL, in the widest vectors that those have.
 *
 * One vector holds the low words of the lanes and another the high words, so that Karatsuba's sums
 * and the reduction of base.h need no shuffles. */
#ifndef FC_FIELD_GF254_LANES_CLMUL_H
#define FC_FIELD_GF254_LANES_CLMUL_H

#include "base/words.h"
#include "field/gf254/kernel.h"

#if KERNEL_IS(avx512)
#define LANE_BITS 512
#elif KERNEL_IS(vpclmul)
#define LANE_BITS 256
#else
#define LANE_BITS 128
#endif

enum { LANES = LANE_BITS / 64 };

/* Below so many items, the shared inversions cost more than the lanes gain. */
enum { LANES_FEWEST_ITEMS = 12 };

#define LANES_FUNCTION FC_INLINE

typedef uint64_t lane_words __attribute__((vector_size(LANE_BITS / 8)));
typedef lane_words lane_mask;

typedef struct {
  lane_words low, high;
} gf127s;

/* Each of these instructions works within blocks of 128 bits. */
#if KERNEL_IS(pmull)
#define BLOCKWISE(name, a, b) neon_##name(a, b)
#define neon_unpacklo_epi64(a, b) VECTOR_PICK(word2, a, b, 0, 2)
#define neon_unpackhi_epi64(a, b) VECTOR_PICK(word2, a, b, 1, 3)
#define CLMUL_BLOCKS(a, b, which) ((which) ? pmull_high(a, b) : pmull_low(a, b))
#elif LANE_BITS == 128
#define BLOCKWISE(name, a, b) ((lane_words)_mm_##name((__m128i)(a), (__m128i)(b)))
#define CLMUL_BLOCKS CLMUL
#define EACH_BLOCK(...) ((lane_words){__VA_ARGS__})
#elif LANE_BITS == 256
#define BLOCKWISE(name, a, b) ((lane_words)_mm256_##name((__m256i)(a), (__m256i)(b)))
#define CLMUL_BLOCKS CLMUL_HALVES
#define EACH_BLOCK(...) ((lane_words){__VA_ARGS__, __VA_ARGS__})
#else
#define BLOCKWISE(name, a, b) ((lane_words)_mm512_##name((__m512i)(a), (__m512i)(b)))
#define CLMUL_BLOCKS(a, b, which)                                                                  \
  ((lane_words)_mm512_clmulepi64_epi128((__m512i)(a), (__m512i)(b), which))
#define EACH_BLOCK(...) ((lane_words){__VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__})
#endif

/* From blocks of a low and a high word to vectors of each, or back. */
FC_INLINE void gf127s_transpose(gf127s *r, lane_words first, lane_words second) {
  r->low = BLOCKWISE(unpacklo_epi64, first, second);
  r->high = BLOCKWISE(unpackhi_epi64, first, second);
}

/* Which of gf127s_load's values lies at a place of the vectors. */
FC_INLINE int lane_at(int place) {
  return place / 2 + place % 2 * LANES / 2;
}

FC_INLINE void gf127s_load(gf127s *r, const gf127 values[LANES]) {
  copy_bytes(r, values, sizeof *r);
  gf127s_transpose(r, r->low, r->high);
}

FC_INLINE void gf127s_store(gf127 values[LANES], const gf127s *a) {
  gf127s blocks;
  gf127s_transpose(&blocks, a->low, a->high);
  copy_bytes(values, &blocks, sizeof blocks);
}

FC_INLINE void gf127s_add(gf127s *r, const gf127s *a, const gf127s *b) {
  r->low = a->low ^ b->low;
  r->high = a->high ^ b->high;
}

FC_INLINE void gf127s_add_if(gf127s *r, const gf127s *a, const gf127s *b, lane_mask mask) {
  r->low = a->low ^ (b->low & mask);
  r->high = a->high ^ (b->high & mask);
}

FC_INLINE void gf127s_select(gf127s *r, lane_mask mask, const gf127s *if_true,
                             const gf127s *if_false) {
  r->low = if_false->low ^ ((if_true->low ^ if_false->low) & mask);
  r->high = if_false->high ^ ((if_true->high ^ if_false->high) & mask);
}

FC_INLINE void gf127s_add_word(gf127s *r, uint64_t word) {
  r->low ^= word;
}

FC_INLINE void gf127s_shift(gf127s *r, const gf127s *a, int n) {
  lane_words top = a->high >> (64 - n);
  r->high = a->high << n ^ a->low >> (64 - n) ^ top;
  r->low = a->low << n ^ (top + top);
}

FC_INLINE lane_mask gf127s_bit(const gf127s *a, int i) {
  lane_mask mask = -((i < 64 ? a->low : a->high) >> i % 64 & 1);
  CT_HIDE(mask);
  return mask;
}

FC_INLINE lane_mask gf127s_any_bit(const gf127s *a) {
  const lane_words bits = a->low | a->high;
  lane_mask mask = -((bits | -bits) >> 63);
  CT_HIDE(mask);
  return mask;
}

/* The 128-bit products of the lanes' words. */
FC_INLINE void multiply_words(gf127s *r, lane_words a, lane_words b) {
  gf127s_transpose(r, CLMUL_BLOCKS(a, b, 0x00), CLMUL_BLOCKS(a, b, 0x11));
}

/* With Karatsuba's products L, H and M, t = c2 + c3 is L1 + M1 + H0, and c1 + t is L0 + M0 + M1. */
FC_INLINE void gf127s_mul(gf127s *r, const gf127s *a, const gf127s *b) {
  gf127s low;
  gf127s high;
  gf127s sums;
  multiply_words(&low, a->low, b->low);
  multiply_words(&high, a->high, b->high);
  multiply_words(&sums, a->low ^ a->high, b->low ^ b->high);
  lane_words t = low.high ^ sums.high ^ high.low;
  r->low = low.low ^ (t + t);
  r->high = low.low ^ sums.low ^ sums.high ^ (high.high + high.high) ^ t >> 63;
}

#if KERNEL_IS(pmull)
/* A square's words are the squares of its 32-bit pieces. With both lanes' pieces side by side, one
 * product gives the same word of both. */
FC_INLINE void gf127s_square(gf127s *r, const gf127s *a) {
  word2 even = (word2)VECTOR_PICK(int4, (int4)a->low, (int4)a->high, 0, 2, 4, 6);
  word2 odd = (word2)VECTOR_PICK(int4, (int4)a->low, (int4)a->high, 1, 3, 5, 7);
  word2 t = pmull_high(even ^ odd, even ^ odd);
  word2 top = pmull_high(odd, odd);
  r->low = pmull_low(even, even) ^ (t + t);
  r->high = pmull_low(odd, odd) ^ t ^ (top + top);
}
#else
/* Interleaves the bits of the low nibbles. The table is a register, so no address is secret. */
FC_INLINE lane_words interleave_nibbles(lane_words even, lane_words odd) {
  const lane_words spread = EACH_BLOCK(0x1514111005040100, 0x5554515045444140);
  return BLOCKWISE(shuffle_epi8, spread, even & 0x0f0f0f0f0f0f0f0f) |
         BLOCKWISE(shuffle_epi8, spread + spread, odd & 0x0f0f0f0f0f0f0f0f);
}

/* Reduced beforehand, a square is the bits of two words, interleaved. */
FC_INLINE void gf127s_square(gf127s *r, const gf127s *a) {
  lane_words odd = a->high ^ a->high >> 32;
  lane_words even = a->low ^ odd << 32;
  lane_words first = interleave_nibbles(even, odd);
  lane_words second = interleave_nibbles(even >> 4, odd >> 4);
  gf127s_transpose(r, BLOCKWISE(unpacklo_epi8, first, second),
                   BLOCKWISE(unpackhi_epi8, first, second));
}
#endif

#endif
