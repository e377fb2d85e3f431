/* KT128 as a service of its own, with input and output of any length. */
#ifndef FC_PROTOCOL_XOF_H
#define FC_PROTOCOL_XOF_H

#include "hash/k12.h"
#include "protocol/request.h"

FC_NOINLINE fc_status op_xof_absorb(const request *rq) {
  k12 hash;
  if (rq->first) {
    k12_init(&hash);
  }
  ABSORB_MESSAGE(rq, hash, k12_update);
  k12_finish(&hash, rq->variant == FC_VARIANT_CUSTOMIZED);
  STATE_SAVE(rq, hash.trunk);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_xof_squeeze(const request *rq) {
  sponge trunk;
  STATE_RESTORE(rq, trunk);
  sponge_squeeze(&trunk, rq->chunk, rq->length);
  STATE_SAVE(rq, trunk);
  return FC_STATUS_OK;
}

#endif
