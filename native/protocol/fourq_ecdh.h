/* Diffie-Hellman on FourQ. The shared point is k*392*A, and the secret is its y (FourQlib) or its
 * whole encoding (CIRCL). That of `kx` is a hash of that y and both public keys. */
#ifndef FC_PROTOCOL_FOURQ_ECDH_H
#define FC_PROTOCOL_FOURQ_ECDH_H

#include "hash/sha512.h"
#include "protocol/secret_key.h"
#include "protocol/sort_keys.h"

static inline fc_status ecdh_load_secret(scalar *k, const request *rq) {
  FC_TRY(refuse_zero_key(rq->secret));
  return scalar_load_nonzero(k, rq->secret);
}

static inline bool ecdh_is_uncompressed(const request *rq) {
  return rq->variant == FC_VARIANT_UNCOMPRESSED;
}

/* The last bit of an encoding is the sign of x. */
FC_INLINE void keep_shared_part(const request *rq) {
  if (rq->variant != FC_VARIANT_CIRCL) {
    rq->result[31] &= 0x7f;
  }
}

FC_NOINLINE void kx_input(hash_input *in, const request *rq, const uint8_t *own_key) {
  static const char LABEL[] = "FourQ kx v1";
  uint8_t keys[2 * POINT_BYTES];
  sort_keys(keys, own_key, rq->point);
  input_start(in, rq->result, POINT_BYTES);
  input_extend_head(in, LABEL, sizeof LABEL - 1);
  input_extend_head(in, keys, sizeof keys);
}

FC_NOINLINE void kx_hash(const request *rq) {
  uint8_t own_key[POINT_BYTES];
  hash_input in;
  if (rq->op == FC_OP_EXCHANGE_EXPANDED) {
    copy_bytes(own_key, rq->secret + SCALAR_BYTES, POINT_BYTES);
  } else {
    scalar k;
    point p;
    scalar_load_reduced(&k, rq->secret);
    multiply_comb(&p, &k);
    point_encode(own_key, &p);
  }
  kx_input(&in, rq, own_key);
  sha512_many(&in, 1);
  copy_bytes(rq->result, in.head, POINT_BYTES);
}

static inline void ecdh_finish(const request *rq) {
  keep_shared_part(rq);
  if (rq->variant == FC_VARIANT_KX) {
    kx_hash(rq);
  }
}

#endif
