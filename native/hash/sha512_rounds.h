/* The steps of SHA-512 (FIPS 180-4), as macros, so that they take words and vectors alike. */
#ifndef FC_HASH_SHA512_ROUNDS_H
#define FC_HASH_SHA512_ROUNDS_H

#include "base/words.h"
#include "generated/hashes.h"

enum { SHA512_BLOCK = 128, SHA512_DIGEST = 64, SHA512_ROUNDS = 80 };

/* Word i of the schedule, from i = 16 on. */
#define SHA512_NEXT_WORD(w, i)                                                                     \
  ((w)[(i) - 16] + (w)[(i) - 7] +                                                                  \
   (ROTATE_RIGHT((w)[(i) - 15], 1) ^ ROTATE_RIGHT((w)[(i) - 15], 8) ^ (w)[(i) - 15] >> 7) +        \
   (ROTATE_RIGHT((w)[(i) - 2], 19) ^ ROTATE_RIGHT((w)[(i) - 2], 61) ^ (w)[(i) - 2] >> 6))

/* Round j of eight, where `input` is its word plus its constant. It finds the standard's a..h in
 * v[-j..7-j], so nothing moves between rounds. `pin` is FC_AS_WRITTEN for words and (void) for vectors. */
#define SHA512_ROUND_OF(v, j, input, pin)                                                          \
  do {                                                                                             \
    typedef __typeof__(*(v)) word;                                                                 \
    const word a = (v)[(8 - (j)) & 7];                                                             \
    const word b = (v)[(9 - (j)) & 7];                                                             \
    const word c = (v)[(10 - (j)) & 7];                                                            \
    const word e = (v)[(12 - (j)) & 7];                                                            \
    const word f = (v)[(13 - (j)) & 7];                                                            \
    const word g = (v)[(14 - (j)) & 7];                                                            \
    word t = (v)[7 - (j)] + (input);                                                               \
    pin(t);                                                                                        \
    t += g ^ (e & (f ^ g));                                                                        \
    pin(t);                                                                                        \
    t += ROTATE_RIGHT(e, 14) ^ ROTATE_RIGHT(e, 18) ^ ROTATE_RIGHT(e, 41);                          \
    (v)[(11 - (j)) & 7] += t;                                                                      \
    t += b ^ ((a ^ b) & (b ^ c));                                                                  \
    pin(t);                                                                                        \
    (v)[7 - (j)] = t + (ROTATE_RIGHT(a, 28) ^ ROTATE_RIGHT(a, 34) ^ ROTATE_RIGHT(a, 39));          \
  } while (0)

/* Compresses one block into `chain`. The block is the first 16 words of the schedule `w`. */
#define SHA512_COMPRESS(chain, w, pin)                                                             \
  do {                                                                                             \
    __typeof__(*(w)) v[8];                                                                         \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < 8; i++) {                                                                  \
      v[i] = (chain)[i];                                                                           \
    }                                                                                              \
    for (int start = 0; start < SHA512_ROUNDS; start += 8) {                                       \
      FC_UNROLL                                                                                    \
      for (int j = 0; j < 8; j++) {                                                                \
        if (start >= 16) {                                                                         \
          (w)[start + j] = SHA512_NEXT_WORD(w, start + j);                                         \
        }                                                                                          \
        SHA512_ROUND_OF(v, j, (w)[start + j] + SHA512_ROUND[start + j], pin);                      \
      }                                                                                            \
    }                                                                                              \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < 8; i++) {                                                                  \
      (chain)[i] += v[i];                                                                          \
    }                                                                                              \
  } while (0)

#endif
