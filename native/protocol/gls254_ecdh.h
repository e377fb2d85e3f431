/* Keys and Diffie-Hellman on GLS254, as in crrl. A secret key is a scalar from 1 to r - 1. The
 * shared secret is BLAKE2s of both public keys, the smaller first, the byte 0x53 and the shared
 * point. An expanded key is the secret key, then the public one. */
#ifndef FC_PROTOCOL_GLS254_ECDH_H
#define FC_PROTOCOL_GLS254_ECDH_H

#include "curve/curve.h"
#include "hash/blake2s.h"
#include "protocol/secret_key.h"
#include "protocol/sort_keys.h"

static inline fc_status load_public_key_given(decoded *r, const uint8_t *bytes, gf254 inverse) {
  FC_TRY(decode_point_given(r, bytes, inverse));
  return ct_declassify(decoded_is_neutral(r)) ? FC_STATUS_NEUTRAL : FC_STATUS_OK;
}

static inline fc_status load_public_key(decoded *r, const uint8_t *bytes) {
  return load_public_key_given(r, bytes, decode_inverse(bytes));
}

static inline fc_status ecdh_load_secret(scalar *k, const request *rq) {
  return scalar_load_key(k, rq->secret);
}

FC_NOINLINE fc_status op_exchange_public_key(const request *rq) {
  scalar k;
  point p;
  FC_TRY(scalar_load_key(&k, rq->secret));
  multiply_comb(&p, &k);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_exchange_check_key(const request *rq) {
  decoded p;
  return load_public_key(&p, rq->point);
}

/* The shared point is in `result`. */
FC_NOINLINE void ecdh_input(hash_input *in, const request *rq, const uint8_t *own_key) {
  uint8_t head[2 * POINT_BYTES + 1] = {[2 * POINT_BYTES] = 0x53};
  sort_keys(head, own_key, rq->point);
  input_start(in, rq->result, POINT_BYTES);
  input_extend_head(in, head, sizeof head);
}

FC_NOINLINE fc_status exchange_as(const request *rq, const uint8_t *own_key) {
  scalar k;
  decoded peer;
  point shared;
  hash_input in;
  FC_TRY(scalar_load_key(&k, rq->secret));
  FC_TRY(load_public_key(&peer, rq->point));
  point_multiply(&shared, &peer, &k);
  point_encode(rq->result, &shared);
  ecdh_input(&in, rq, own_key);
  blake2s_many(&in, 1);
  copy_bytes(rq->result, in.head, BLAKE2S_DIGEST);
  return FC_STATUS_OK;
}

static inline fc_status op_exchange_expanded(const request *rq) {
  return exchange_as(rq, rq->secret + SCALAR_BYTES);
}

FC_NOINLINE fc_status op_exchange(const request *rq) {
  uint8_t own_key[POINT_BYTES];
  FC_TRY(op_exchange_public_key(rq));
  copy_bytes(own_key, rq->result, POINT_BYTES);
  return exchange_as(rq, own_key);
}

#endif
