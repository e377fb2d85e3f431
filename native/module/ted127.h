/* Ted127's operations, over the field, group law and tables included before this file. */
#ifndef FC_MODULE_TED127_H
#define FC_MODULE_TED127_H

#define BATCH_GROUP 32

#include "module/module.h"
#include "protocol/ted127_ecdh.h"
#include "protocol/ted127_schnorr.h"
#include "protocol/edwards_batch.h"

static fc_status ted127_batch(batch *b) {
  switch (b->op) {
  case FC_OP_EXCHANGE:
    return batch_multiply(b, TASK_EXCHANGE, ecdh_load_secret);
  case FC_OP_MULTIPLY:
  case FC_OP_MULTIPLY_CLEARED:
    return batch_multiply_in_group(b);
  case FC_OP_VERIFY_VARTIME: /* it has no inversion to share */
    return batch_singly(b, schnorr_verify_vartime);
  default:
    return FC_STATUS_BAD_COMMAND;
  }
}

#endif
