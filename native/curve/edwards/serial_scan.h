/* The table scans of serial.h. */
#ifndef FC_CURVE_EDWARDS_SERIAL_SCAN_H
#define FC_CURVE_EDWARDS_SERIAL_SCAN_H

#include "base/vector.h"
#include "curve/edwards/serial_points.h"

/* Keeps one of `count` entries, of any layout. The last vector may overlap the one before. */
FC_INLINE void scan_entries(void *r, const void *table, size_t size, uint32_t count,
                            uint32_t index) {
  enum { VECTORS = (sizeof(addend) + sizeof(word2) - 1) / sizeof(word2) };
  const size_t last = size - sizeof(word2);
  word2 kept[VECTORS] = {0};
  for (uint32_t entry = 0; entry < count; entry++) {
    const ct_mask wanted = ct_is_zero(entry ^ index);
    FC_UNROLL
    for (size_t i = 0, at = 0; i < VECTORS; i++, at += sizeof(word2)) {
      word2 piece;
      copy_bytes(&piece, (const uint8_t *)table + size * entry + (at < last ? at : last),
                 sizeof piece);
      kept[i] |= piece & wanted;
    }
  }
  FC_UNROLL
  for (size_t i = 0, at = 0; i < VECTORS; i++, at += sizeof(word2)) {
    if (at < size) {
      copy_bytes((uint8_t *)r + (at < last ? at : last), &kept[i], sizeof(word2));
    }
  }
}

FC_NOINLINE void fixed_addend_select(fixed_addend *r, const fixed_addend *table, uint32_t count,
                                     uint32_t index, uint32_t negative) {
  scan_entries(r, table, sizeof *r, count, index);
  fixed_addend_negate_if(r, ct_from_bit(negative));
}

FC_NOINLINE void addend_select(addend *r, const addend *table, uint32_t count, uint32_t index,
                               uint32_t negative) {
  scan_entries(r, table, sizeof *r, count, index);
  fixed_addend_negate_if(&r->scaled, ct_from_bit(negative));
}

#endif
