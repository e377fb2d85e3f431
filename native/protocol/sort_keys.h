/* A shared secret that binds both public keys must take them in an order that both sides agree on. */
#ifndef FC_PROTOCOL_SORT_KEYS_H
#define FC_PROTOCOL_SORT_KEYS_H

#include "curve/curve.h"

/* The two keys in lexicographic order. */
static inline void sort_keys(uint8_t sorted[2 * POINT_BYTES], const uint8_t *a, const uint8_t *b) {
  uint64_t borrow = 0;
  for (int i = POINT_BYTES - 8; i >= 0; i -= 8) {
    (void)sub_borrow(load_be64(a + i), load_be64(b + i), &borrow);
  }
  ct_mask a_first = ct_from_bit(borrow);
  for (int i = 0; i < POINT_BYTES; i += 8) {
    store_le64(sorted + i, ct_select(a_first, load_le64(a + i), load_le64(b + i)));
    store_le64(sorted + POINT_BYTES + i, ct_select(a_first, load_le64(b + i), load_le64(a + i)));
  }
}

#endif
