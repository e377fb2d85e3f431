/* The half-trace as Negre and Robert take it, with a table for the odd bits alone. The even bits are
 * a square c^2, whose half-trace is that of c, plus c and its trace. So they are folded down, until
 * what is left fits a nibble. This stands in for field/trinomial/half_trace_vartime.h. */
#ifndef FC_METHODS_NIST_HALF_TRACE_VARTIME_H
#define FC_METHODS_NIST_HALF_TRACE_VARTIME_H

#include "field/trinomial/field.h"

/* Row 0 is for the bits 0 to 3, and row j + 1 for the odd bits of byte j. Each has 16 entries. */
#if KERNEL_IS(simd128)
FC_NOINLINE const gf *half_trace_table(void) {
  static gf table[1 + FIELD_BYTES][16];
  static bool ready;
  for (int i = 0; !ready && i < 4 * (1 + FIELD_BYTES); i++) {
    const int exponent = i < 4 ? i : 2 * i - 7;
    const gf image = exponent < FIELD_DEGREE ? gf_half_trace(gf_monomial(exponent)) : GF_ZERO;
    for (int bit = 1 << i % 4, u = 0; u < bit; u++) {
      table[i / 4][bit + u] = gf_add(table[i / 4][u], image);
    }
  }
  mark_ready(&ready);
  return (const gf *)table;
}
#else
#include FC_GENERATED(odd_half_traces)
#endif

/* The root of the even bits of c, which has at most `bits`. */
FC_INLINE gf root_of_even_bits(gf c, int bits) {
  gf root = GF_ZERO;
  FC_UNROLL
  for (int i = 0; i < FIELD_VECTORS / 2; i++) {
    if (256 * i < bits) {
      const word2 low = VECTOR_PICK(word2, c.v[2 * i], c.v[2 * i + 1], 0, 2);
      const word2 high = VECTOR_PICK(word2, c.v[2 * i], c.v[2 * i + 1], 1, 3);
      root.v[i] = word2_even_bits(low) | (bits > 64 ? word2_even_bits(high) << 32 : (word2){0, 0});
    }
  }
  return root;
}

FC_NOINLINE gf half_trace_vartime(const gf *table, gf a) {
  enum { FOLDS = FIELD_DEGREE > 256 ? 7 : 6 };
  gf odd = gf_canonical(a);
  gf c = odd;
  gf roots = GF_ZERO;
  FC_UNROLL
  for (int fold = 0; fold < FOLDS; fold++) {
    c = root_of_even_bits(c, (FIELD_DEGREE >> fold) + 1);
    roots = gf_add(roots, c);
    odd = fold < FOLDS - 1 ? gf_add(odd, c) : odd;
  }
  gf sum = gf_add3(table[c.v[0][0]], roots, gf_keep(GF_ONE, gf_trace(roots)));
  FC_UNROLL
  for (int word = FIELD_DEGREE / 64; word >= 0; word--) {
    uint64_t nibbles = odd.v[word / 2][word % 2] >> 1 & 0x5555555555555555;
    nibbles = (nibbles | nibbles >> 1) & 0x3333333333333333;
    nibbles |= nibbles >> 2;
    FC_UNROLL
    for (int j = 0; j < 8; j++) {
      if (8 * word + j < FIELD_BYTES) {
        sum = gf_add(sum, table[16 * (1 + 8 * word + j) + (int)(nibbles >> 8 * j & 15)]);
      }
    }
  }
  return sum;
}

#endif
