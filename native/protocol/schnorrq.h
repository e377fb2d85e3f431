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
#include "protocol/hash_purpose.h"
#include "protocol/request.h"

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

FC_INLINE void schnorr_label(hash_input *in, hash_purpose purpose) {
  (void)in;
  (void)purpose;
}

FC_NOINLINE fc_status schnorr_hash(hash_input *in, const request *rq) {
  schnorrq_hash hash;
  if (rq->first) {
    hash.qubic = rq->variant == FC_VARIANT_QUBIC;
    if (hash.qubic) {
      k12_init(&hash.k12);
    } else {
      sha512_init(&hash.sha512);
    }
    schnorrq_update(&hash, in->head, in->head_length);
  }
  ABSORB_MESSAGE(rq, hash, schnorrq_update);
  if (hash.qubic) {
    k12_finish(&hash.k12, false);
    sponge_squeeze(&hash.k12.trunk, in->head, K12_DIGEST);
  } else {
    sha512_final(&hash.sha512, in->head);
  }
  return FC_STATUS_OK;
}

static inline void schnorr_hash_many(hash_input in[], const request items[], int count) {
  if (items[0].variant == FC_VARIANT_QUBIC) {
    k12_many(in, count);
  } else {
    sha512_many(in, count);
  }
}

static inline void schnorr_nonce(scalar *r, const uint8_t *digest) {
  scalar_load_reduced(r, digest);
}

/* h stays unreduced: see curve/fourq/endomorphisms.h. */
static inline void schnorr_challenge(scalar *h, const uint8_t *digest) {
  scalar_load(h, digest);
}

/* Qubic core refuses a key whose last 24 bytes are zero, the sign bit aside: such keys are the
 * addresses of contracts. */
static inline fc_status refuse_qubic_contract_vartime(const request *rq) {
  const uint8_t *key = rq->point;
  const uint64_t tail = load_le64(key + 8) | load_le64(key + 16) | load_le64(key + 24) << 1;
  return rq->variant == FC_VARIANT_QUBIC && tail == 0 ? FC_STATUS_SMALL_ORDER : FC_STATUS_OK;
}

static inline fc_status schnorr_admit_vartime(scalar *response, const request *rq) {
  (void)response;
  return refuse_qubic_contract_vartime(rq);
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

static inline fc_status schnorr_check_vartime(const request *rq, const scalar *response,
                                              const scalar *h, const addend *multiples, int width) {
  point p;
  uint8_t commitment[POINT_BYTES];
  multiply_prepared_vartime(&p, response, h, multiples, width);
  point_encode(commitment, &p);
  return check_commitment_vartime(commitment, rq);
}

#endif
