/* Table look-ups for serial.h in a batch kernel, where each lane has its own table and index. */
#ifndef FC_CURVE_EDWARDS_BATCH_SCAN_H
#define FC_CURVE_EDWARDS_BATCH_SCAN_H

#include "curve/edwards/serial_points.h"
#include "scalar/column.h"

#if KERNEL_IS(arm64)
#include "curve/edwards/neon_scan.h"
#else
/* Masks are as wide as the kernel's limbs. */
FC_INLINE void fp2_scan(fp2 *r, const fp2 *first, const limb_vector *wanted, uint32_t count) {
  enum { AT_ONCE = FP2_VECTORS > 6 ? FP2_VECTORS / 2 : FP2_VECTORS }; /* what fits the registers */
  for (int start = 0; start < FP2_VECTORS; start += AT_ONCE) {
    limb_vector limbs[AT_ONCE] = {0};
    for (uint32_t entry = 0; entry < count; entry++) {
      const fp2 *a = (const fp2 *)((const uint8_t *)first + sizeof(addend) * entry);
      FC_UNROLL
      for (int i = 0; i < AT_ONCE; i++) {
        limbs[i] |= a->limb[start + i] & wanted[entry];
      }
    }
    FC_UNROLL
    for (int i = 0; i < AT_ONCE; i++) {
      r->limb[start + i] = limbs[i];
    }
  }
  NOTE_MULTIPLE(r, 2); /* a sum or difference of two products, at most */
}

/* For up to eight entries. */
FC_NOINLINE void addend_select(addend *r, const addend *table, uint32_t count, lane_index index,
                               lane_index negative) {
  const lane_word indices = __builtin_convertvector(index, lane_word);
  const ct_mask negate = ct_from_bit(__builtin_convertvector(negative, lane_word));
  limb_vector wanted[8];
  for (uint32_t entry = 0; entry < count; entry++) {
    wanted[entry] = limb_mask(ct_is_zero(indices ^ entry));
  }
  fp2_scan(&r->scaled.sum, &table->scaled.sum, wanted, count);
  fp2_scan(&r->scaled.difference, &table->scaled.difference, wanted, count);
  fp2_scan(&r->scaled.t2d, &table->scaled.t2d, wanted, count);
  fp2_scan(&r->z2, &table->z2, wanted, count);
  fixed_addend_negate_if(&r->scaled, negate);
}
#endif

#endif
