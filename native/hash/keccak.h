/* Keccak-p[1600] with 12 rounds, on words or on vectors of them. Word (x, y) is at x + 5y. */
#ifndef FC_HASH_KECCAK_H
#define FC_HASH_KECCAK_H

#include "base/words.h"
#include "generated/hashes.h"

/* A round reads one array and writes the other, a row at a time, so that few words are in use at
 * once. Word (x, y) of the result starts as word (x + 3y, x). `pin` is as in sha512_rounds.h. */
// NOLINTBEGIN(bugprone-macro-parentheses): `word` is a type
#define DEFINE_KECCAK(name, word, pin)                                                             \
  FC_INLINE_NATIVE void name##_round(word *restrict out, const word *restrict in,                  \
                                     uint64_t constant) {                                          \
    word parity[5];                                                                                \
    word theta[5];                                                                                 \
    FC_UNROLL                                                                                      \
    for (int x = 0; x < 5; x++) {                                                                  \
      parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];                        \
    }                                                                                              \
    FC_UNROLL                                                                                      \
    for (int x = 0; x < 5; x++) {                                                                  \
      theta[x] = parity[(x + 4) % 5] ^ ROTATE_RIGHT(parity[(x + 1) % 5], 63);                      \
    }                                                                                              \
    FC_UNROLL                                                                                      \
    for (int y = 0; y < 5; y++) {                                                                  \
      word row[5];                                                                                 \
      KECCAK_READ_AGAIN();                                                                         \
      FC_UNROLL                                                                                    \
      for (int x = 0; x < 5; x++) {                                                                \
        const int from = (x + 3 * y) % 5 + 5 * x;                                                  \
        row[x] = ROTATE_RIGHT(in[from] ^ theta[from % 5], 64 - KECCAK_ROTATION[from]);             \
        pin(row[x]);                                                                               \
      }                                                                                            \
      FC_UNROLL                                                                                    \
      for (int x = 0; x < 5; x++) {                                                                \
        out[x + 5 * y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]) ^ (x + y ? 0 : constant); \
      }                                                                                            \
    }                                                                                              \
  }                                                                                                \
  FC_NOINLINE void name(word state[25]) {                                                          \
    word other[25];                                                                                \
    for (int round = 0; round < 12; round += 2) {                                                  \
      name##_round(other, state, KECCAK_ROUND[round]);                                             \
      name##_round(state, other, KECCAK_ROUND[round + 1]);                                         \
    }                                                                                              \
  }
// NOLINTEND(bugprone-macro-parentheses)

/* Otherwise a compiler keeps all 25 words that it has read, and spills most of them. */
#define KECCAK_READ_AGAIN() __asm__ volatile("" : : "r"(in), "r"(out) : "memory")

DEFINE_KECCAK(keccak_permute, uint64_t, FC_AS_WRITTEN)

#endif
