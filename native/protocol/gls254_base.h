/* fixed_base.h's multiplication on GLS254: across lanes, or for a few items by the comb. */
#ifndef FC_PROTOCOL_GLS254_BASE_H
#define FC_PROTOCOL_GLS254_BASE_H

#include "curve/gls254/base_lanes.h"
#include "protocol/binary_batch.h"

FC_NOINLINE void multiply_base_by_comb(tile *t, const scalar k[]) {
  for (int start = 0; start < t->count; start += SUBTILE) {
    fc_status none_refused[SUBTILE] = {0};
    point points[SUBTILE];
    subtile s = batch_subtile(t, start);
    s.status = none_refused;
    for (int i = 0; i < s.count; i++) {
      multiply_comb(&points[i], &k[start + i]);
    }
    subtile_encode(&s, points);
  }
}

FC_NOINLINE void multiply_base_by_lanes(const tile *t, const scalar k[]) {
  lanes_workspace w;
  scalar odd[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    scalar_make_odd(&odd[i], &k[i]);
    w.item[i].output = t->item[i].result;
    w.item[i].finite = ~(ct_mask)0;
  }
  multiply_base_lanes(&w, odd, t->count);
}

static inline void multiply_base_tile(tile *t, const scalar k[]) {
  if (t->count < LANES_FEWEST_ITEMS) {
    multiply_base_by_comb(t, k);
  } else {
    multiply_base_by_lanes(t, k);
  }
}

#endif
