/* Two 64-bit words as one value. Compilers map it to SSE2, NEON or wasm SIMD, or to plain words. */
#ifndef FC_BASE_VECTOR_H
#define FC_BASE_VECTOR_H

#include "base/secret.h"
#include "base/target.h"

typedef uint64_t word2 __attribute__((vector_size(16)));

/* A product of two word2. */
typedef struct {
  word2 low, high;
} word4;

typedef int32_t int4 __attribute__((vector_size(16)));

/* The constraint for a vector register of Arm, in assembly. Editors read such files as x64, which
 * has another letter. */
#ifdef FC_EDITOR
#define NEON "x"
#else
#define NEON "w"
#endif

/* Picks lanes from two vectors of a type. */
#ifdef __clang__
#define VECTOR_PICK(type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define VECTOR_PICK(type, a, b, ...) __builtin_shuffle(a, b, (type){__VA_ARGS__})
#endif

/* All ones if the two are equal: the mask of a table scan. Without vectors, a compiler would turn
 * the comparison into conditional instructions. */
FC_INLINE word2 word2_equal(int32_t position, int32_t index) {
#if defined(__arm__) && !defined(__ARM_NEON)
  return (word2){0, 0} | ct_is_zero((uint32_t)(index ^ position));
#else
  int4 indices = {index, index, index, index};
  CT_HIDE_IN_WASM(indices);
  return (word2)(indices == position);
#endif
}

/* Shifts of all 128 bits by one word. On x64, gcc does not find the instruction by itself. */
FC_INLINE word2 word2_up(word2 a) {
#ifdef FC_X64_FEATURES
  return (word2)_mm_slli_si128((__m128i)a, 8);
#else
  return VECTOR_PICK(word2, ((word2){0, 0}), a, 0, 2);
#endif
}

FC_INLINE word2 word2_down(word2 a) {
#ifdef FC_X64_FEATURES
  return (word2)_mm_srli_si128((__m128i)a, 8);
#else
  return VECTOR_PICK(word2, a, ((word2){0, 0}), 1, 3);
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
