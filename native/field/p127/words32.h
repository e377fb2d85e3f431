/* F_p in four 32-bit words, by asm/armv7/words.inc. */
#ifndef FC_FIELD_P127_WORDS32_H
#define FC_FIELD_P127_WORDS32_H

#include "field/p127/two_words.h"

#define ROUTINE(name) FP_SYMBOL(armv7_##name)

void ROUTINE(fp_add)(fp *r, const fp *a, const fp *b);
void ROUTINE(fp_sub)(fp *r, const fp *a, const fp *b);
void ROUTINE(fp_mul)(fp *r, const fp *a, const fp *b);
void ROUTINE(fp_square_times)(fp *r, const fp *a, uint32_t count);

FC_INLINE void fp_add(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(fp_fits(a) && fp_fits(b));
  ROUTINE(fp_add)(r, a, b);
}

FC_INLINE void fp_sub(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(fp_fits(a) && fp_fits(b));
  ROUTINE(fp_sub)(r, a, b);
}

FC_INLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  FC_ASSERT(fp_fits(a) && fp_fits(b));
  ROUTINE(fp_mul)(r, a, b);
}

FC_INLINE void fp_square_times(fp *r, const fp *a, uint32_t count) {
  FC_ASSERT(fp_fits(a) && count >= 1);
  ROUTINE(fp_square_times)(r, a, count);
}

FC_INLINE void fp_neg(fp *r, const fp *a) {
  fp_sub(r, &(fp){0, 0}, a);
}

static inline void fp_to_words(uint64_t words[2], const fp *a) {
  FC_ASSERT(fp_fits(a));
  uint64_t carry = 0;
  const uint64_t raised = add_carry(a->low, FP_OFFSET, &carry);
  const ct_mask too_large = ct_from_bit((a->high + carry) >> 63);
  words[0] = ct_select(too_large, raised, a->low);
  words[1] = a->high & ~too_large;
}

#endif
