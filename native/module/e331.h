/* E331's operations, over the kernel included before this file. */
#ifndef FC_MODULE_E331_H
#define FC_MODULE_E331_H

#define FC_STACK_BYTES 2560
#define FC_BATCH_STACK_BYTES 6144

#include "module/module.h"
#include "protocol/e331_ecdh.h"

static fc_status e331_dispatch(const request *rq) {
  switch (rq->op) {
  case FC_OP_EXCHANGE_PUBLIC_KEY:
  case FC_OP_MULTIPLY:
    return ecdh_multiply(rq);
  case FC_OP_EXCHANGE_CHECK_KEY:
    return ecdh_check_key(rq);
  case FC_OP_EXCHANGE:
    return ecdh_exchange(rq);
  default:
    return FC_STATUS_BAD_COMMAND;
  }
}

static fc_status e331_batch(batch *b) {
  return b->op == FC_OP_EXCHANGE ? ecdh_exchange_batch(b) : FC_STATUS_BAD_COMMAND;
}

#endif
