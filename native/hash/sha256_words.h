/* What every compression function of SHA-256 needs. CPUs that have instructions for it take four
 * words at a time. */
#ifndef FC_HASH_SHA256_WORDS_H
#define FC_HASH_SHA256_WORDS_H

#include "base/vector.h"
#include "base/words.h"
#include "generated/hashes.h"

enum { SHA256_BLOCK = 64 };

typedef uint32_t sha256_words __attribute__((vector_size(16)));

/* Sixteen big-endian words. */
static inline void sha256_load_words(void *words, const uint8_t *block) {
  uint32_t w[16];
  copy_bytes(w, block, SHA256_BLOCK);
  for (int i = 0; i < 16; i++) {
    w[i] = __builtin_bswap32(w[i]);
  }
  copy_bytes(words, w, sizeof w);
}

/* The round constants are the high halves of SHA-512's. */
FC_INLINE uint32_t sha256_constant(int round) {
  return (uint32_t)(SHA512_ROUND[round] >> 32);
}

FC_INLINE sha256_words sha256_constants(int i) {
  return (sha256_words){sha256_constant(4 * i), sha256_constant(4 * i + 1),
                        sha256_constant(4 * i + 2), sha256_constant(4 * i + 3)};
}

#endif
