/* Picks the unit's Schnorr scheme, and signs with it. A signature takes two passes over the
 * message: one for the nonce, and one for the challenge. */
#ifndef FC_PROTOCOL_SCHNORR_H
#define FC_PROTOCOL_SCHNORR_H

#include "protocol/message_check.h"

#if CURVE_IS(fourq) || CURVE_IS(ted127)
#include "protocol/edwards_schnorr.h"
#elif CURVE_IS(gls254)
#include "protocol/gls254_schnorr.h"
#else
#error "this curve has no Schnorr scheme"
#endif

/* At its last chunk, the first pass leaves the nonce in `extra` and its point in `result`, and the
 * second leaves the signature in `result`. */
static fc_status schnorr_commit(const request *rq);
static fc_status schnorr_respond(const request *rq);

/* Both passes read the same chunk, so they need no check. */
static inline fc_status op_sign_in_one_pass(const request *rq) {
  if (!rq->first || !rq->last) {
    return FC_STATUS_BAD_COMMAND;
  }
  FC_TRY(schnorr_commit(rq));
  return schnorr_respond(rq);
}

static inline fc_status op_expand_and_sign(const request *rq) {
  FC_TRY(op_sign_expand(rq));
  return op_sign_in_one_pass(rq);
}

static inline fc_status op_sign_commit(const request *rq) {
  message_check_record(rq);
  return schnorr_commit(rq);
}

static inline fc_status op_sign_respond(const request *rq) {
  FC_TRY(message_check_compare(rq));
  return schnorr_respond(rq);
}

#endif
