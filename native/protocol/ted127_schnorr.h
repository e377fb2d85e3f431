/* The signatures of ted127 v1: S = n + e*s, which is the shared steps' equation with h = -e.
 * Verification checks 8S*G - e*(8A) = 8R, so that every addition lies in the group of order r. */
#ifndef FC_PROTOCOL_TED127_SCHNORR_H
#define FC_PROTOCOL_TED127_SCHNORR_H

#include "curve/curve.h"
#include "protocol/edwards_keys.h"
#include "protocol/request.h"
#include "protocol/ted127_keys.h"

FC_NOINLINE fc_status schnorr_hash(hash_input *in, const request *rq) {
  sha512 hash;
  if (rq->first) {
    sha512_init(&hash);
    sha512_update(&hash, in->head, in->head_length);
  }
  ABSORB_MESSAGE(rq, hash, sha512_update);
  sha512_final(&hash, in->head);
  return FC_STATUS_OK;
}

static inline void schnorr_hash_many(hash_input in[], const request items[], int count) {
  (void)items;
  sha512_many(in, count);
}

FC_NOINLINE void schnorr_nonce(scalar *r, const uint8_t *digest) {
  scalar_load_wide(r, digest, SHA512_DIGEST);
}

static inline void schnorr_challenge(scalar *h, const uint8_t *digest) {
  scalar_load_wide(h, digest, SHA512_DIGEST);
  scalar_sub(h, &(scalar){{0}}, h);
}

static inline fc_status schnorr_admit_vartime(scalar *response, const request *rq) {
  (void)rq;
  for (int i = 0; i < 3; i++) {
    scalar_add(response, response, response);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status schnorr_load_key_vartime(addend *multiples, const request *rq, int width) {
  point key;
  FC_TRY(load_key(&key, KEY_INTO_GROUP, rq->point, false));
  prepare_multiples(multiples, &key, width);
  return FC_STATUS_OK;
}

static inline fc_status schnorr_check_vartime(const request *rq, const scalar *response,
                                              const scalar *h, const addend *multiples, int width) {
  affine commitment;
  point p;
  point q;
  if (decode_point(&commitment, rq->extra) != FC_STATUS_OK) {
    return FC_STATUS_BAD_SIGNATURE;
  }
  fp2_neg(&commitment.x, &commitment.x);
  point_from_affine(&q, &commitment);
  point_into_group(&q);
  multiply_prepared_vartime(&p, response, h, multiples, width);
  point_add_point(&p, &p, &q);
  /* In the prime-order group, only the neutral has an order that divides 4. */
  return point_divides_four(&p) ? FC_STATUS_OK : FC_STATUS_BAD_SIGNATURE;
}

#endif
