/* The three intrinsics of hash/sha256_x64.h, as Intel's manual defines them, for valgrind and for
 * CPUs that lack them. */
#include <immintrin.h>
#include <stdint.h>

typedef uint32_t model_words __attribute__((vector_size(16)));

#define MODEL_ROTATE(x, n) ((x) >> (n) | (x) << (32 - (n)))

static __attribute__((noinline, unused)) __m128i model_msg1(__m128i first, __m128i second) {
  model_words w = (model_words)first;
  for (int i = 0; i < 4; i++) {
    const uint32_t x = i < 3 ? w[i + 1] : ((model_words)second)[0];
    w[i] += MODEL_ROTATE(x, 7) ^ MODEL_ROTATE(x, 18) ^ x >> 3;
  }
  return (__m128i)w;
}

static __attribute__((noinline, unused)) __m128i model_msg2(__m128i part, __m128i last) {
  model_words w = (model_words)part;
  for (int i = 0; i < 4; i++) {
    const uint32_t x = i < 2 ? ((model_words)last)[i + 2] : w[i - 2];
    w[i] += MODEL_ROTATE(x, 17) ^ MODEL_ROTATE(x, 19) ^ x >> 10;
  }
  return (__m128i)w;
}

static __attribute__((noinline, unused)) __m128i model_rnds2(__m128i hgdc, __m128i feba,
                                                             __m128i inputs) {
  model_words older = (model_words)hgdc;
  model_words newer = (model_words)feba;
  for (int i = 0; i < 2; i++) {
    const uint32_t a = newer[3], b = newer[2], c = older[3], d = older[2];
    const uint32_t e = newer[1], f = newer[0], g = older[1], h = older[0];
    const uint32_t t = h + ((model_words)inputs)[i] + ((e & f) ^ (~e & g)) +
                       (MODEL_ROTATE(e, 6) ^ MODEL_ROTATE(e, 11) ^ MODEL_ROTATE(e, 25));
    const uint32_t u = ((a & b) ^ (a & c) ^ (b & c)) +
                       (MODEL_ROTATE(a, 2) ^ MODEL_ROTATE(a, 13) ^ MODEL_ROTATE(a, 22));
    older = (model_words){g, f, c, b};
    newer = (model_words){e, d + t, a, t + u};
  }
  return (__m128i)newer;
}

#define _mm_sha256msg1_epu32 model_msg1
#define _mm_sha256msg2_epu32 model_msg2
#define _mm_sha256rnds2_epu32 model_rnds2
