/* The compression function of SHA-256, in plain C. */
#ifndef FC_HASH_SHA256_PORTABLE_H
#define FC_HASH_SHA256_PORTABLE_H

#include "hash/sha256_words.h"

FC_NOINLINE void sha256_compress(void *state, const uint8_t *block) {
  uint32_t *chain = state;
  uint32_t w[16];
  uint32_t v[8];
  sha256_load_words(w, block);
  FC_UNROLL
  for (int i = 0; i < 8; i++) {
    v[i] = chain[i];
  }
  FC_UNROLL_NATIVE
  for (int start = 0; start < 64; start += 16) {
    FC_UNROLL
    for (int j = 0; j < 16; j++) {
      if (start > 0) {
        uint32_t x = w[(j + 1) & 15];
        uint32_t y = w[(j + 14) & 15];
        w[j] += w[(j + 9) & 15] + (ROTATE_RIGHT32(x, 7) ^ ROTATE_RIGHT32(x, 18) ^ x >> 3) +
                (ROTATE_RIGHT32(y, 17) ^ ROTATE_RIGHT32(y, 19) ^ y >> 10);
      }
      uint32_t a = v[-j & 7];
      uint32_t b = v[(1 - j) & 7];
      uint32_t e = v[(4 - j) & 7];
      uint32_t g = v[(6 - j) & 7];
      uint32_t t = v[(7 - j) & 7] + sha256_constant(start + j) + w[j] +
                   (g ^ (e & (v[(5 - j) & 7] ^ g))) +
                   (ROTATE_RIGHT32(e, 6) ^ ROTATE_RIGHT32(e, 11) ^ ROTATE_RIGHT32(e, 25));
      v[(3 - j) & 7] += t;
      v[(7 - j) & 7] = t + (b ^ ((a ^ b) & (b ^ v[(2 - j) & 7]))) +
                       (ROTATE_RIGHT32(a, 2) ^ ROTATE_RIGHT32(a, 13) ^ ROTATE_RIGHT32(a, 22));
    }
  }
  FC_UNROLL
  for (int i = 0; i < 8; i++) {
    chain[i] += v[i];
  }
}

#endif
