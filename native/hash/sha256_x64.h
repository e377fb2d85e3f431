/* The compression function of SHA-256, with x64's instructions for it. */
#ifndef FC_HASH_SHA256_X64_H
#define FC_HASH_SHA256_X64_H

#include "hash/sha256_words.h"

#define SHA256_X64(name, ...) ((sha256_words)_mm_sha256##name##_epu32(__VA_ARGS__))

/* The instructions hold the standard's a..h as (f, e, b, a) and (h, g, d, c). Two rounds make a new
 * first half, and the old one is then the second.
 *
 * They have only SSE's encoding, which is many times slower while the upper half of any AVX register
 * is in use. So those are cleared once the loads are done, for which compilers take wide vectors. */
FC_NOINLINE void sha256_compress(void *state, const uint8_t *block) {
  sha256_words chain[2];
  sha256_words w[4];
  copy_bytes(chain, state, sizeof chain);
  sha256_load_words(w, block);
  __asm__ volatile(""
                   : "+x"(w[0]), "+x"(w[1]), "+x"(w[2]), "+x"(w[3]), "+x"(chain[0]),
                     "+x"(chain[1]));
  _mm256_zeroupper();
  sha256_words halves[2] = {VECTOR_PICK(sha256_words, chain[0], chain[1], 5, 4, 1, 0),
                            VECTOR_PICK(sha256_words, chain[0], chain[1], 7, 6, 3, 2)};
  FC_UNROLL
  for (int i = 0; i < 16; i++) {
    if (i >= 4) {
      const sha256_words last = w[(i + 3) % 4];
      const sha256_words part = SHA256_X64(msg1, (__m128i)w[i % 4], (__m128i)w[(i + 1) % 4]) +
                                VECTOR_PICK(sha256_words, w[(i + 2) % 4], last, 1, 2, 3, 4);
      w[i % 4] = SHA256_X64(msg2, (__m128i)part, (__m128i)last);
    }
    const sha256_words low = w[i % 4] + sha256_constants(i);
    const sha256_words high = VECTOR_PICK(sha256_words, low, low, 2, 3, 2, 3);
    halves[1] = SHA256_X64(rnds2, (__m128i)halves[1], (__m128i)halves[0], (__m128i)low);
    halves[0] = SHA256_X64(rnds2, (__m128i)halves[0], (__m128i)halves[1], (__m128i)high);
  }
  chain[0] += VECTOR_PICK(sha256_words, halves[0], halves[1], 3, 2, 7, 6);
  chain[1] += VECTOR_PICK(sha256_words, halves[0], halves[1], 1, 0, 5, 4);
  copy_bytes(state, chain, sizeof chain);
}

#endif
