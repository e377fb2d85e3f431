/* The compression functions of SHA-256 and SHA-1 (FIPS 180-4). hash/sha.h makes hashes of them. */
#ifndef FC_HASH_SHA256_H
#define FC_HASH_SHA256_H

#include "base/words.h"
#include "hash/constants.h"

enum { SHA256_BLOCK = 64 };

static inline void load_block32(uint32_t w[16], const uint8_t *block) {
  copy_bytes(w, block, SHA256_BLOCK);
  for (int i = 0; i < 16; i++) {
    w[i] = __builtin_bswap32(w[i]);
  }
}

/* The round constants are the high halves of SHA-512's. */
FC_NOINLINE void sha256_compress(void *state, const uint8_t *block) {
  uint32_t *chain = state;
  uint32_t w[16];
  uint32_t v[8];
  load_block32(w, block);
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
        w[j] += w[(j + 9) & 15] + (rotate_right32(x, 7) ^ rotate_right32(x, 18) ^ x >> 3) +
                (rotate_right32(y, 17) ^ rotate_right32(y, 19) ^ y >> 10);
      }
      uint32_t a = v[-j & 7];
      uint32_t b = v[(1 - j) & 7];
      uint32_t e = v[(4 - j) & 7];
      uint32_t g = v[(6 - j) & 7];
      uint32_t t = v[(7 - j) & 7] + (uint32_t)(SHA512_ROUND[start + j] >> 32) + w[j] +
                   (g ^ (e & (v[(5 - j) & 7] ^ g))) +
                   (rotate_right32(e, 6) ^ rotate_right32(e, 11) ^ rotate_right32(e, 25));
      v[(3 - j) & 7] += t;
      v[(7 - j) & 7] = t + (b ^ ((a ^ b) & (b ^ v[(2 - j) & 7]))) +
                       (rotate_right32(a, 2) ^ rotate_right32(a, 13) ^ rotate_right32(a, 22));
    }
  }
  FC_UNROLL
  for (int i = 0; i < 8; i++) {
    chain[i] += v[i];
  }
}

FC_NOINLINE void sha1_compress(void *state, const uint8_t *block) {
  uint32_t *chain = state;
  uint32_t w[80];
  uint32_t a = chain[0];
  uint32_t b = chain[1];
  uint32_t c = chain[2];
  uint32_t d = chain[3];
  uint32_t e = chain[4];
  load_block32(w, block);
  for (int i = 0; i < 80; i++) {
    if (i >= 16) {
      w[i] = rotate_right32(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 31);
    }
    uint32_t mixed = b ^ c ^ d;
    if (i / 20 % 2 == 0) {
      mixed = i < 20 ? d ^ (b & (c ^ d)) : c ^ ((b ^ c) & (c ^ d));
    }
    uint32_t next = rotate_right32(a, 27) + mixed + e + SHA1_ROUND[i / 20] + w[i];
    e = d;
    d = c;
    c = rotate_right32(b, 2);
    b = a;
    a = next;
  }
  chain[0] += a;
  chain[1] += b;
  chain[2] += c;
  chain[3] += d;
  chain[4] += e;
}

#endif
