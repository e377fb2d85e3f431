/* The compression function of SHA-256, with AArch64's instructions for it. They are written as
 * assembly, for the reason in field/clmul/pmull.h. */
#ifndef FC_HASH_SHA256_ARM64_H
#define FC_HASH_SHA256_ARM64_H

#include "hash/sha256_words.h"

/* Each instruction updates its first operand. */
#define SHA256_ARM64(instruction, r, a, b)                                                         \
  __asm__(".arch_extension sha2\n\t" instruction : "+" NEON(r) : NEON(a), NEON(b))

FC_NOINLINE void sha256_compress(void *state, const uint8_t *block) {
  sha256_words chain[2];
  sha256_words w[4];
  copy_bytes(chain, state, sizeof chain);
  sha256_load_words(w, block);
  sha256_words abcd = chain[0];
  sha256_words efgh = chain[1];
  FC_UNROLL
  for (int i = 0; i < 16; i++) {
    if (i >= 4) {
      SHA256_ARM64("sha256su0 %0.4s, %1.4s", w[i % 4], w[(i + 1) % 4], w[(i + 1) % 4]);
      SHA256_ARM64("sha256su1 %0.4s, %1.4s, %2.4s", w[i % 4], w[(i + 2) % 4], w[(i + 3) % 4]);
    }
    const sha256_words inputs = w[i % 4] + sha256_constants(i);
    const sha256_words before = abcd;
    SHA256_ARM64("sha256h %q0, %q1, %2.4s", abcd, efgh, inputs);
    SHA256_ARM64("sha256h2 %q0, %q1, %2.4s", efgh, before, inputs);
  }
  chain[0] += abcd;
  chain[1] += efgh;
  copy_bytes(state, chain, sizeof chain);
}

#endif
