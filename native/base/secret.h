/* Handling secrets: masks in place of branches, and the one way to make a value public. */
#ifndef FC_BASE_SECRET_H
#define FC_BASE_SECRET_H

#include "base/compiler.h"

#ifdef FC_TAINT
#include <valgrind/memcheck.h>
#endif

/* A secret condition: all ones for true, zero for false. */
typedef uint64_t ct_mask;

/* The empty assembly hides that the mask has only two values, which would invite a branch. */
FC_INLINE ct_mask ct_from_bit(uint64_t bit) {
  ct_mask mask = 0 - bit;
  __asm__("" : "+r"(mask));
  return mask;
}

FC_INLINE ct_mask ct_is_zero(uint64_t x) {
  return ct_from_bit((~x & (x - 1)) >> 63);
}

FC_INLINE uint64_t ct_select(ct_mask mask, uint64_t if_true, uint64_t if_false) {
  return if_false ^ (mask & (if_true ^ if_false));
}

/* Turns a verdict into something that may be branched on. Each call is a deliberate leak. */
FC_INLINE bool ct_declassify(ct_mask verdict) {
#ifdef FC_TAINT
  (void)VALGRIND_MAKE_MEM_DEFINED(&verdict, sizeof verdict);
#endif
  return verdict != 0;
}

#endif
