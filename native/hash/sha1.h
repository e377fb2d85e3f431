/* The compression function of SHA-1 (FIPS 180-4), whose blocks are like SHA-256's. */
#ifndef FC_HASH_SHA1_H
#define FC_HASH_SHA1_H

#include "hash/sha256_words.h"

FC_NOINLINE void sha1_compress(void *state, const uint8_t *block) {
  uint32_t *chain = state;
  uint32_t w[80];
  uint32_t a = chain[0];
  uint32_t b = chain[1];
  uint32_t c = chain[2];
  uint32_t d = chain[3];
  uint32_t e = chain[4];
  sha256_load_words(w, block);
  for (int i = 0; i < 80; i++) {
    if (i >= 16) {
      w[i] = ROTATE_RIGHT32(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 31);
    }
    const int stage = (i >= 20) + (i >= 40) + (i >= 60);
    uint32_t mixed = b ^ c ^ d;
    if ((stage & 1) == 0) {
      mixed = stage == 0 ? d ^ (b & (c ^ d)) : c ^ ((b ^ c) & (c ^ d));
    }
    uint32_t next = ROTATE_RIGHT32(a, 27) + mixed + e + SHA1_ROUND[stage] + w[i];
    e = d;
    d = c;
    c = ROTATE_RIGHT32(b, 2);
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
