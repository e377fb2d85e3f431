/* Picks the limbs of the unit's batch kernel. They are signed, and sums are lazy.
 *
 *   limb_vector                   one limb of every item
 *   FP_LIMBS, limb_start(i)       limb_start(FP_LIMBS) is 127
 *   MULTIPLE_OF, NOTE_MULTIPLE    how many reduced elements one is a sum of, if the kernel counts
 *   WORDS_MULTIPLE                that of an element with any unsigned limbs
 *   settle                        keeps a sum within the kernel's bounds
 *   LINEAR_FUNCTION               whether sums are inlined
 *   FP2_IS_PAIRED                 defined for the layout of paired.h; else it is that of split.h */
#ifndef FC_FIELD_P127_BATCH_LIMBS_H
#define FC_FIELD_P127_BATCH_LIMBS_H

#include "base/secret.h"
#include "field/p127/prime.h"

#if KERNEL_IS(simd128)
#include "field/p127/batch/simd128_limbs.h"
#elif KERNEL_IS(arm64) && FP_OFFSET == 1
#include "field/p127/batch/neon_limbs.h"
#elif KERNEL_IS(x64)
#include "field/p127/batch/avx2_limbs.h"
#elif KERNEL_IS(avx512)
#include "field/p127/batch/ifma_limbs.h"
#else
#error "this kernel has no lanes"
#endif

static int limb_start(int i);

FC_INLINE int larger(int a, int b) {
  return a > b ? a : b;
}

#endif
