/* 64-bit words: byte order, carries and wide products, without branches on any target. */
#ifndef FC_BASE_WORDS_H
#define FC_BASE_WORDS_H

#include "base/compiler.h"

/* wasm has the type, but multiplies it in a library call. */
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !defined(FC_NARROW)
#define FC_HAS_UINT128 1
__extension__ typedef unsigned __int128 uint128;
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the core needs a little-endian target");

FC_INLINE void copy_bytes(void *to, const void *from, size_t length) {
  __builtin_memcpy(to, from, length);
}

FC_INLINE void zero_bytes(void *to, size_t length) {
  __builtin_memset(to, 0, length);
}

static inline void reverse_bytes(uint8_t *restrict to, const uint8_t *from, size_t length) {
  for (size_t i = 0; i < length; i++) {
    to[i] = from[length - 1 - i];
  }
}

static inline bool bytes_equal_vartime(const uint8_t *a, const uint8_t *b, size_t length) {
  uint8_t difference = 0;
  for (size_t i = 0; i < length; i++) {
    difference |= a[i] ^ b[i];
  }
  return difference == 0;
}

FC_INLINE uint64_t load_le64(const uint8_t *bytes) {
  uint64_t word;
  copy_bytes(&word, bytes, sizeof word);
  return word;
}

FC_INLINE void store_le64(uint8_t *bytes, uint64_t word) {
  copy_bytes(bytes, &word, sizeof word);
}

FC_INLINE uint64_t load_be64(const uint8_t *bytes) {
  return __builtin_bswap64(load_le64(bytes));
}

FC_INLINE void store_be64(uint8_t *bytes, uint64_t word) {
  store_le64(bytes, __builtin_bswap64(word));
}

/* Of a word, or of each word of a vector. */
#define ROTATE_RIGHT(x, n) ((x) >> ((n) & 63) | (x) << (-(n) & 63))
#define ROTATE_RIGHT32(x, n) ((x) >> (n) | (x) << (32 - (n)))

/* a + b + *carry. The carry, in and out, is 0 or 1. */
FC_INLINE uint64_t add_carry(uint64_t a, uint64_t b, uint64_t *carry) {
  uint64_t sum = a + b + *carry;
  *carry = ((a & b) | ((a | b) & ~sum)) >> 63;
  return sum;
}

/* a - b - *borrow. The borrow, in and out, is 0 or 1. */
FC_INLINE uint64_t sub_borrow(uint64_t a, uint64_t b, uint64_t *borrow) {
  uint64_t difference = a - b - *borrow;
  *borrow = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
}

/* The low word of a*b + c + *high, whose high word replaces *high. The sum cannot overflow. */
FC_INLINE uint64_t mul_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *high) {
#ifdef FC_HAS_UINT128
  uint128 sum = (uint128)a * b + c + *high;
  *high = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t half = 0xffffffff;
  uint64_t low = (a & half) * (b & half) + (c & half) + (*high & half);
  uint64_t left = (a >> 32) * (b & half) + (low >> 32) + (c >> 32);
  uint64_t right = (a & half) * (b >> 32) + (left & half) + (*high >> 32);
  *high = (a >> 32) * (b >> 32) + (left >> 32) + (right >> 32);
  return (right << 32) | (low & half);
#endif
}

/* r = a*b, in as many words as both have. */
FC_INLINE void words_multiply(uint64_t *restrict r, const uint64_t *a, int a_words,
                              const uint64_t *b, int b_words) {
  zero_bytes(r, sizeof *r * (size_t)b_words);
  for (int i = 0; i < a_words; i++) {
    uint64_t high = 0;
    for (int j = 0; j < b_words; j++) {
      r[i + j] = mul_add(a[i], b[j], r[i + j], &high);
    }
    r[i + b_words] = high;
  }
}

#endif
