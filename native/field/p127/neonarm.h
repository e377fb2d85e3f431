/* Ted127's paper's kernel for ARMv7, by asm/armv7/neonarm.inc: both parts in 32-bit words. */
#ifndef FC_FIELD_P127_NEONARM_H
#define FC_FIELD_P127_NEONARM_H

#include "field/p127/words32.h"

typedef struct {
  fp re, im;
} fp2;

void ROUTINE(fp2_mul)(fp2 *r, const fp2 *a, const fp2 *b);
void ROUTINE(fp2_square)(fp2 *r, const fp2 *a);

FC_INLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  FC_ASSERT(fp2_fits(a) && fp2_fits(b));
  ROUTINE(fp2_mul)(r, a, b);
}

FC_INLINE void fp2_square(fp2 *r, const fp2 *a) {
  FC_ASSERT(fp2_fits(a));
  ROUTINE(fp2_square)(r, a);
}

#endif
