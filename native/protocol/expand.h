/* Stretches a message and the domain in `extra` to uniform bytes, as RFC 9380 does. */
#ifndef FC_PROTOCOL_EXPAND_H
#define FC_PROTOCOL_EXPAND_H

#include "hash/xmd.h"
#include "protocol/request.h"

/* `uniform` is written only at the last chunk, and needs room for whole digests. */
FC_NOINLINE fc_status expand_message(uint8_t *uniform, size_t length, const request *rq) {
  sha512 hash;
  if (rq->first) {
    xmd_init(&hash);
  }
  ABSORB_MESSAGE(rq, hash, sha512_update);
  xmd_final(&hash, uniform, length, rq->extra, rq->lengths[FC_LENGTH_EXTRA]);
  return FC_STATUS_OK;
}

static inline fc_status op_expand_seed(const request *rq) {
  return expand_message(rq->result, FC_SIZE_EXPANDED_SEED, rq);
}

#endif
