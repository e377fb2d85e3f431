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

/* Replaces the shared point in `result` by the shared secret. */
FC_NOINLINE void ecdh_hash(const request *rq, const uint8_t *own_key) {
  enum { TAG_AT = 2 * POINT_BYTES };
  blake2s hash;
  uint8_t input[TAG_AT + 1 + POINT_BYTES];
  sort_keys(input, own_key, rq->point);
  input[TAG_AT] = 0x53;
  copy_bytes(input + TAG_AT + 1, rq->result, POINT_BYTES);
  blake2s_init(&hash);
  blake2s_update(&hash, input, sizeof input);
  blake2s_final(&hash, rq->result);
}

FC_NOINLINE fc_status exchange_as(const request *rq, const uint8_t *own_key) {
  scalar k;
  decoded peer;
  point shared;
  FC_TRY(scalar_load_key(&k, rq->secret));
  FC_TRY(load_public_key(&peer, rq->point));
  point_multiply(&shared, &peer, &k);
  point_encode(rq->result, &shared);
  ecdh_hash(rq, own_key);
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
