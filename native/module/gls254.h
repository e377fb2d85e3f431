/* GLS254's operations, over the field, lanes and tables included before this file. */
#ifndef FC_MODULE_GLS254_H
#define FC_MODULE_GLS254_H

/* A group's tables lie on the stack. Twice as many items would gain only 3%. */
#ifndef BATCH_GROUP
#define BATCH_GROUP 128
#define FC_BATCH_STACK_BYTES 122880
#endif

#include "module/module.h"
#include "protocol/gls254_batch.h"

static inline void blake2s_update_both(blake2s (*hashes)[2], const uint8_t *data, size_t length) {
  blake2s_update(&(*hashes)[0], data, length);
  blake2s_update(&(*hashes)[1], data, length);
}

/* crrl's hash: the sum of the maps of BLAKE2s(1, frame) and BLAKE2s(2, frame). */
FC_NOINLINE fc_status gls254_hash_to_curve(const request *rq) {
  blake2s hashes[2];
  uint8_t digests[UNIFORM_BYTES];
  point p;
  for (uint8_t tag = 1; rq->first && tag <= 2; tag++) {
    blake2s_init(&hashes[tag - 1]);
    blake2s_update(&hashes[tag - 1], &tag, 1);
  }
  ABSORB_MESSAGE(rq, hashes, blake2s_update_both);
  blake2s_final(&hashes[0], digests);
  blake2s_final(&hashes[1], digests + BLAKE2S_DIGEST);
  point_from_uniform(&p, digests);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

static fc_status gls254_dispatch(const request *rq) {
  switch (rq->op) {
  case FC_OP_EXCHANGE_PUBLIC_KEY:
    return derive_public_key(rq);
  case FC_OP_EXCHANGE_CHECK_KEY:
  case FC_OP_CHECK_KEY_VARTIME:
    return check_public_key(rq);
  case FC_OP_EXCHANGE:
    return ecdh_exchange(rq);
  case FC_OP_SIGN_EXPAND:
    return schnorr_expand(rq);
  case FC_OP_SIGN_COMMIT:
    return schnorr_commit(rq);
  case FC_OP_SIGN_RESPOND:
    return schnorr_respond(rq);
  case FC_OP_SIGN_IN_ONE_PASS:
    return schnorr_sign_chunk(rq);
  case FC_OP_VERIFY_VARTIME:
  case FC_OP_VERIFY_PREPARED_VARTIME:
    return schnorr_verify_vartime(rq);
  case FC_OP_PREPARE_KEY_VARTIME:
    return schnorr_prepare_key_vartime(rq);
  case FC_OP_HASH_TO_CURVE:
    return gls254_hash_to_curve(rq);
  default:
    return group_dispatch(rq);
  }
}

static fc_status gls254_batch(batch *b) {
  switch (b->op) {
  case FC_OP_EXCHANGE_PUBLIC_KEY:
    return batch_by_slices(b, slice_public_keys);
  case FC_OP_EXCHANGE:
  case FC_OP_MULTIPLY:
  case FC_OP_MULTIPLY_CLEARED:
    return batch_multiply(b);
  case FC_OP_VERIFY_VARTIME:
    return batch_by_slices(b, slice_verify_vartime);
  case FC_OP_HASH_TO_GROUP:
    return batch_by_slices(b, slice_hash);
  default:
    return FC_STATUS_BAD_COMMAND;
  }
}

#endif
