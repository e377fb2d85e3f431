/* SchnorrQ, with SHA-512 as its hash H (FourQlib) or with 64 bytes of KT128 (Qubic).
 *
 * lo() is the first 32 bytes of a hash, as an integer.
 *   keys     s = lo(H(secret key)), prefix = the hash's other half, A = Enc(s*G)
 *   sign     r = lo(H(prefix, M)), R = Enc(r*G), h = lo(H(R, A, M)), S = r - s*h
 *   verify   S < N, A is not of small order, and Enc(S*G + h*A) = R, with no cofactor */
#ifndef FC_PROTOCOL_SCHNORRQ_H
#define FC_PROTOCOL_SCHNORRQ_H

#include "curve/curve.h"
#include "hash/k12.h"
#include "hash/sha512.h"
#include "protocol/edwards_keys.h"
#include "protocol/request.h"

enum { SCHNORRQ_PART = 32 };

typedef struct {
  bool qubic;
  union {
    sha512 sha512;
    k12 k12;
  };
} schnorrq_hash;

FC_NOINLINE void schnorrq_update(schnorrq_hash *h, const uint8_t *data, size_t length) {
  if (h->qubic) {
    k12_update(&h->k12, data, length);
  } else {
    sha512_update(&h->sha512, data, length);
  }
}

/* Starts a hash with 32 bytes. */
FC_NOINLINE void schnorrq_start(schnorrq_hash *h, const request *rq, const uint8_t *part) {
  h->qubic = rq->variant == FC_VARIANT_QUBIC;
  if (h->qubic) {
    k12_init(&h->k12);
  } else {
    sha512_init(&h->sha512);
  }
  schnorrq_update(h, part, SCHNORRQ_PART);
}

FC_NOINLINE void schnorrq_final(schnorrq_hash *h, uint8_t digest[2 * SCHNORRQ_PART]) {
  if (h->qubic) {
    k12_finish(&h->k12, false);
    sponge_squeeze(&h->k12.trunk, digest, (size_t)2 * SCHNORRQ_PART);
  } else {
    sha512_final(&h->sha512, digest);
  }
}

/* lo(H(first, second, message)), unreduced. */
FC_NOINLINE fc_status schnorr_hash_message(scalar *r, const request *rq, const uint8_t *first,
                                           const uint8_t *second) {
  schnorrq_hash hash;
  uint8_t digest[2 * SCHNORRQ_PART];
  if (rq->first) {
    schnorrq_start(&hash, rq, first);
    schnorrq_update(&hash, second, second ? SCHNORRQ_PART : 0);
  }
  ABSORB_MESSAGE(rq, hash, schnorrq_update);
  schnorrq_final(&hash, digest);
  scalar_load(r, digest);
  return FC_STATUS_OK;
}

static inline void schnorr_hash_key(const request *rq) {
  schnorrq_hash hash;
  schnorrq_start(&hash, rq, rq->secret);
  schnorrq_final(&hash, rq->secret);
}

/* Qubic core refuses a key whose last 24 bytes are zero, the sign bit aside: such keys are the
 * addresses of contracts. */
static inline fc_status refuse_qubic_contract_vartime(const request *rq) {
  const uint8_t *key = rq->point;
  const uint64_t tail = load_le64(key + 8) | load_le64(key + 16) | load_le64(key + 24) << 1;
  return rq->variant == FC_VARIANT_QUBIC && tail == 0 ? FC_STATUS_SMALL_ORDER : FC_STATUS_OK;
}

static inline fc_status check_commitment_vartime(const uint8_t *commitment, const request *rq) {
  return bytes_equal_vartime(commitment, rq->extra, POINT_BYTES) ? FC_STATUS_OK
                                                                 : FC_STATUS_BAD_SIGNATURE;
}

FC_NOINLINE fc_status schnorr_load_key_vartime(addend *multiples, const request *rq, int width) {
  point key;
  FC_TRY(refuse_qubic_contract_vartime(rq));
  FC_TRY(load_key(&key, KEY_AS_IT_IS, rq->point, false));
  prepare_multiples(multiples, &key, width);
  return FC_STATUS_OK;
}

/* h stays unreduced: see curve/fourq/endomorphisms.h. */
static inline fc_status schnorr_check_vartime(const request *rq, const scalar *response,
                                              const scalar *h, const addend *multiples, int width) {
  point p;
  uint8_t commitment[POINT_BYTES];
  multiply_prepared_vartime(&p, response, h, multiples, width);
  point_encode(commitment, &p);
  return check_commitment_vartime(commitment, rq);
}

#endif
