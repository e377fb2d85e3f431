/* Takes a batch apart into requests, one tile at a time. abi.js has its layout. */
#ifndef FC_PROTOCOL_BATCH_H
#define FC_PROTOCOL_BATCH_H

#include "protocol/tile.h"
#include FC_DISPATCH

/* A single call may write more to `secret` and `result` than an item has room for, so it gets the
 * slots. */
FC_NOINLINE fc_status one_by_one(tile *t) {
  fc_scratch *s = t->scratch;
  for (int i = 0; i < t->count; i++) {
    request rq = t->item[i];
    copy_bytes(s->secret, rq.secret, s->lengths[FC_LENGTH_SECRET]);
    rq.secret = s->secret;
    rq.result = s->result;
    t->status[i] = dispatch(&rq);
    copy_bytes(t->item[i].result, s->result, s->lengths[FC_LENGTH_RESULT]);
  }
  return FC_STATUS_OK;
}

/* Points `field` at the next `size` bytes of the records, if there are any. */
FC_INLINE void take_field(uint8_t **field, size_t *used, size_t size, fc_scratch *s) {
  if (size > 0 && *used + size <= FC_SIZE_RECORDS) {
    *field = s->chunk + *used;
  }
  *used += size;
}

/* Turns the request of the item before into that of the item with this head. */
FC_INLINE void take_record(request *rq, size_t *used, const uint8_t *head, fc_scratch *s) {
  if (!head[FC_ITEM_REPEATS]) {
    take_field(&rq->secret, used, s->lengths[FC_LENGTH_SECRET], s);
    take_field(&rq->extra, used, s->lengths[FC_LENGTH_EXTRA], s);
  }
  rq->length = head[FC_ITEM_LENGTH_LOW] | (uint32_t)head[FC_ITEM_LENGTH_HIGH] << 8;
  take_field(&rq->point, used, s->lengths[FC_LENGTH_POINT], s);
  take_field(&rq->chunk, used, rq->length, s);
}

FC_NOINLINE fc_status batch_run(const request *whole, fc_scratch *s) {
  const size_t count = whole->length;
  const size_t result_bytes = s->lengths[FC_LENGTH_RESULT];
  if (count > FC_BATCH_MOST_ITEMS || count * result_bytes > FC_SIZE_OUTPUT) {
    return FC_STATUS_BAD_COMMAND;
  }
  request rq = *whole;
  size_t used = 0;
  tile t;
  t.op = whole->op;
  t.count = 0;
  t.scratch = s;
  rq.first = rq.last = true;
  rq.result = s->output;
  for (size_t i = 0; i < count; i++) {
    const uint8_t *head = s->items + i * FC_ITEM_SIZE;
    take_record(&rq, &used, head, s);
    if (used > FC_SIZE_RECORDS) {
      return FC_STATUS_BAD_COMMAND;
    }
    if (i < s->lengths[FC_LENGTH_SKIPPED]) {
      continue;
    }
    rq.variant = whole->variant | head[FC_ITEM_FLAGS];
    t.status[t.count] = FC_STATUS_OK;
    t.item[t.count++] = rq;
    rq.result += result_bytes;
    if (t.count == FC_TILE_ITEMS || i + 1 == count) {
      FC_TRY(dispatch_batch(&t));
      for (size_t item = i; t.count > 0; item--) {
        s->statuses[item] = (uint8_t)t.status[--t.count];
      }
    }
  }
  copy_bytes(s->chunk, s->output, (size_t)(rq.result - s->output));
  zero_bytes(s->output, (size_t)(rq.result - s->output));
  return FC_STATUS_OK;
}

#endif
