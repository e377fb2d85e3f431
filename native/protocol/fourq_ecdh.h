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

FC_NOINLINE void kx_own_key(uint8_t key[POINT_BYTES], const request *rq) {
  if (rq->op == FC_OP_EXCHANGE_EXPANDED) {
    copy_bytes(key, rq->secret + SCALAR_BYTES, POINT_BYTES);
  } else {
    scalar k;
    point p;
    scalar_load_reduced(&k, rq->secret);
    multiply_comb(&p, &k);
    point_encode(key, &p);
  }
}

FC_NOINLINE void kx_hash(const request *rq) {
  static const char LABEL[] = "FourQ kx v1";
  uint8_t own_key[POINT_BYTES];
  uint8_t bytes[2 * POINT_BYTES];
  sha512 hash;
  kx_own_key(own_key, rq);
  sort_keys(bytes, own_key, rq->point);
  sha512_init(&hash);
  sha512_update(&hash, (const uint8_t *)LABEL, sizeof LABEL - 1);
  sha512_update(&hash, bytes, sizeof bytes);
  sha512_update(&hash, rq->result, POINT_BYTES);
  sha512_final(&hash, bytes);
  copy_bytes(rq->result, bytes, POINT_BYTES);
}

/* The last bit of an encoding is the sign of x. */
static inline void ecdh_finish(const request *rq) {
  if (rq->variant != FC_VARIANT_CIRCL) {
    rq->result[31] &= 0x7f;
  }
  if (rq->variant == FC_VARIANT_KX) {
    kx_hash(rq);
  }
}

#endif
