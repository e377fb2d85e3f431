/* FourQ's operations, over the field, group law and tables included before this file. */
#ifndef FC_MODULE_FOURQ_H
#define FC_MODULE_FOURQ_H

#define BATCH_GROUP 32

#include "module/module.h"
#include "protocol/fourq_batch.h"
#include "protocol/fourq_map.h"
#include "protocol/schnorrq_batch.h"
#include "protocol/xof.h"

static fc_status fourq_dispatch(const request *rq) {
  switch (rq->op) {
  case FC_OP_MAP_TO_CURVE:
    return fourq_map_to_curve(rq);
  case FC_OP_XOF_ABSORB:
    return xof_absorb(rq);
  case FC_OP_XOF_SQUEEZE:
    return xof_squeeze(rq);
  default:
    return edwards_dispatch(rq);
  }
}

static fc_status fourq_batch(batch *b) {
  switch (b->op) {
  case FC_OP_EXCHANGE:
    return batch_exchange(b);
  case FC_OP_MULTIPLY:
  case FC_OP_MULTIPLY_CLEARED:
    return batch_multiply_in_group(b);
  case FC_OP_HASH_TO_GROUP:
    return batch_hash(b);
  case FC_OP_VERIFY_VARTIME:
    return batch_verify_vartime(b);
  default:
    return FC_STATUS_BAD_COMMAND;
  }
}

#endif
