/* Ted127's operations. This file defines those that are not shared with other curves. */
#ifndef FC_PROTOCOL_TED127_H
#define FC_PROTOCOL_TED127_H

#include "protocol/edwards_verify_batch.h"
#include "protocol/schnorr_batch.h"

static inline fc_status op_exchange_batch(tile *t) {
  return exchange_points(t);
}

/* The two sides of 8S*G - e*(8A) = 8R are encoded, and then compared. */
FC_NOINLINE fc_status op_verify_vartime_batch(tile *t) {
  uint8_t left[FC_TILE_ITEMS][POINT_BYTES];
  uint8_t right[FC_TILE_ITEMS][POINT_BYTES];
  work w;
  encode_commitments_vartime(left, t);
  work_start(&w, t, WORK_INTO_GROUP);
  for (int i = 0; i < t->count; i++) {
    w.item[i] = (work_item){.input = t->item[i].extra, .output = right[i]};
  }
  work_through(&w);
  for (int i = 0; i < t->count; i++) {
    if (t->status[i] == FC_STATUS_OK &&
        (w.status[i] != FC_STATUS_OK || !bytes_equal_vartime(left[i], right[i], POINT_BYTES))) {
      t->status[i] = FC_STATUS_BAD_SIGNATURE;
    }
  }
  return FC_STATUS_OK;
}

#endif
