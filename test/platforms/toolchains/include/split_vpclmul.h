/* VPCLMULQDQ as two PCLMULQDQ, for valgrind and for CPUs that lack it. */
#include <immintrin.h>

/* The same kernel has these. */
#include "sha_model.h"

#undef _mm256_clmulepi64_epi128
#define _mm256_clmulepi64_epi128(a, b, which)                                                      \
  _mm256_set_m128i(                                                                                \
      _mm_clmulepi64_si128(_mm256_extracti128_si256(a, 1), _mm256_extracti128_si256(b, 1), which), \
      _mm_clmulepi64_si128(_mm256_castsi256_si128(a), _mm256_castsi256_si128(b), which))
