/* Two 64-bit words as one value. Compilers map it to SSE2, NEON or wasm SIMD, or to plain words. */
#ifndef FC_BASE_VECTOR_H
#define FC_BASE_VECTOR_H

#include "base/compiler.h"

typedef uint64_t word2 __attribute__((vector_size(16)));

/* Shifts of all 128 bits by one word. */
FC_INLINE word2 word2_up(word2 a) {
#ifdef __clang__
  return __builtin_shufflevector((word2){0, 0}, a, 0, 2);
#else
  return __builtin_shuffle((word2){0, 0}, a, (word2){1, 2});
#endif
}

FC_INLINE word2 word2_down(word2 a) {
#ifdef __clang__
  return __builtin_shufflevector(a, (word2){0, 0}, 1, 3);
#else
  return __builtin_shuffle(a, (word2){0, 0}, (word2){1, 2});
#endif
}

/* Moves the bits at the even positions of each word together, into its low half. */
FC_INLINE word2 word2_even_bits(word2 a) {
  a &= 0x5555555555555555;
  a = (a | a >> 1) & 0x3333333333333333;
  a = (a | a >> 2) & 0x0f0f0f0f0f0f0f0f;
  a = (a | a >> 4) & 0x00ff00ff00ff00ff;
  a = (a | a >> 8) & 0x0000ffff0000ffff;
  return (a | a >> 16) & 0xffffffff;
}

#endif
