/* FourQ's batches of key exchanges and of hashes. */
#ifndef FC_PROTOCOL_FOURQ_BATCH_H
#define FC_PROTOCOL_FOURQ_BATCH_H

#include "protocol/fourq_ecdh.h"
#include "protocol/edwards_batch.h"

static inline fc_status batch_exchange(batch *b) {
  const bool uncompressed = b->item[0].parameter == FC_VARIANT_UNCOMPRESSED;
  FC_TRY(batch_multiply(b, uncompressed ? TASK_EXCHANGE_UNCOMPRESSED : TASK_EXCHANGE,
                        ecdh_load_secret));
  for (int i = 0; i < b->count; i++) {
    ecdh_drop_sign(&b->item[i]);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status batch_hash(batch *b) {
  uint8_t uniform[BATCH_GROUP][UNIFORM_BYTES];
  work w;
  work_start(&w, b, TASK_HASH);
  for (int i = 0; i < b->count; i++) {
    FC_TRY(group_expand_message(uniform[i], &b->item[i]));
    w.item[i].input = uniform[i];
  }
  work_finish(b, &w);
  return FC_STATUS_OK;
}

#endif
