/* Hands a tile's point arithmetic to edwards_work.h. */
#ifndef FC_PROTOCOL_EDWARDS_TILE_H
#define FC_PROTOCOL_EDWARDS_TILE_H

#include "protocol/tile.h"
#include "protocol/work_items.h"

/* Where the build has lanes, work_through is compiled in a unit of its own, with FC_LANES. */
#ifdef FC_LANES_ENTRY
void FC_LANES_ENTRY(work *w);
#define work_through FC_LANES_ENTRY
#else
#include "protocol/edwards_work.h"
#endif

_Static_assert(FC_TILE_ITEMS <= WORK_MOST_ITEMS, "a tile is too large");

FC_NOINLINE void work_start(work *w, const tile *t, work_kind kind) {
  w->kind = kind;
  w->count = t->count;
  for (int i = 0; i < t->count; i++) {
    w->item[i] = (work_item){.input = t->item[i].point, .output = t->item[i].result};
    w->status[i] = FC_STATUS_OK;
  }
}

static inline void work_finish(tile *t, work *w) {
  work_through(w);
  copy_bytes(t->status, w->status, sizeof *t->status * (size_t)t->count);
}

#endif
