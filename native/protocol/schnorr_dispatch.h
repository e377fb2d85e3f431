/* The operations of a Schnorr scheme that was included before this file, and those of its group. */
#ifndef FC_PROTOCOL_SCHNORR_DISPATCH_H
#define FC_PROTOCOL_SCHNORR_DISPATCH_H

#include "protocol/group.h"

static inline fc_status schnorr_dispatch(const request *rq) {
  switch (rq->op) {
  case FC_OP_SIGN_EXPAND:
    return schnorr_expand(rq);
  case FC_OP_SIGN_COMMIT:
    return schnorr_commit(rq);
  case FC_OP_SIGN_RESPOND:
    return schnorr_respond(rq);
  case FC_OP_VERIFY_VARTIME:
  case FC_OP_VERIFY_PREPARED_VARTIME:
    return schnorr_verify_vartime(rq);
  case FC_OP_PREPARE_KEY_VARTIME:
    return schnorr_prepare_key_vartime(rq);
  case FC_OP_CHECK_KEY_VARTIME:
    return schnorr_check_key_vartime(rq);
  default:
    return group_dispatch(rq);
  }
}

#endif
