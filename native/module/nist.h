/* The operations of B-233 or B-409, over the field and tables included before this file. */
#ifndef FC_MODULE_NIST_H
#define FC_MODULE_NIST_H

#define FC_STACK_BYTES 12288

#include "module/module.h"
#include "protocol/nist_batch.h"

static fc_status nist_dispatch(const request *rq) {
  switch (rq->op) {
  case FC_OP_EXCHANGE_PUBLIC_KEY:
  case FC_OP_SIGN_EXPAND:
    return derive_public_key(rq);
  case FC_OP_EXCHANGE_CHECK_KEY:
  case FC_OP_CHECK_KEY_VARTIME:
    return check_public_key(rq);
  case FC_OP_CONVERT_KEY_VARTIME:
    return convert_public_key_vartime(rq);
  case FC_OP_EXCHANGE:
    return ecdh_exchange(rq);
  case FC_OP_SIGN_IN_ONE_PASS:
    return ecdsa_sign(rq);
  case FC_OP_VERIFY_VARTIME:
  case FC_OP_VERIFY_PREPARED_VARTIME:
    return ecdsa_verify_vartime(rq);
  case FC_OP_PREPARE_KEY_VARTIME:
    return ecdsa_prepare_key_vartime(rq);
  default:
    return group_dispatch(rq);
  }
}

static fc_status nist_batch(batch *b) {
  switch (b->op) {
  case FC_OP_EXCHANGE:
    return batch_by_slices(b, slice_exchange);
  case FC_OP_MULTIPLY:
  case FC_OP_MULTIPLY_CLEARED:
    return batch_by_slices(b, slice_multiply);
  case FC_OP_VERIFY_VARTIME:
    return batch_by_slices(b, slice_verify_vartime);
  default:
    return FC_STATUS_BAD_COMMAND;
  }
}

#endif
