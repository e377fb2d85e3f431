/* The three hashes that a protocol on a group needs: to a point, to a scalar and to bytes. The curve
 * must have a map from uniform bytes. */
#ifndef FC_PROTOCOL_GROUP_HASH_H
#define FC_PROTOCOL_GROUP_HASH_H

#include "curve/curve.h"
#include "protocol/expand.h"
#include "protocol/tile.h"

static void point_from_uniform(point *r, const uint8_t bytes[UNIFORM_BYTES]);

FC_NOINLINE fc_status op_hash_to_group(const request *rq) {
  uint8_t uniform[UNIFORM_BYTES];
  point p;
  FC_TRY(expand_message(uniform, sizeof uniform, rq));
  if (rq->last) {
    point_from_uniform(&p, uniform);
    point_encode(rq->result, &p);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_hash_to_scalar(const request *rq) {
  uint8_t uniform[SHA512_DIGEST];
  scalar k;
  FC_TRY(expand_message(uniform, sizeof uniform, rq));
  if (rq->last) {
    scalar_load_wide(&k, uniform, sizeof uniform);
    scalar_store(rq->result, &k);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_digest(const request *rq) {
  sha512 hash;
  if (rq->first) {
    sha512_init(&hash);
  }
  ABSORB_MESSAGE(rq, hash, sha512_update);
  sha512_final(&hash, rq->result);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_digest_batch(tile *t) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    input_start(&in[i], t->item[i].chunk, t->item[i].length);
  }
  sha512_many(in, t->count);
  for (int i = 0; i < t->count; i++) {
    copy_bytes(t->item[i].result, in[i].head, SHA512_DIGEST);
  }
  return FC_STATUS_OK;
}

#endif
