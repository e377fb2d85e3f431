/* The steps that SchnorrQ and ted127 v1 share: deterministic signatures (R, S) with R = Enc(r*G)
 * and S = r - s*h. */
#ifndef FC_PROTOCOL_EDWARDS_SCHNORR_H
#define FC_PROTOCOL_EDWARDS_SCHNORR_H

#include "protocol/secret_key.h"

#if CURVE_IS(fourq)
#include "protocol/schnorrq.h"
#elif CURVE_IS(ted127)
#include "protocol/ted127_schnorr.h"
#else
#error "this is no Edwards curve"
#endif

/* Puts into the head what a hash of this purpose starts with, if anything. */
static void schnorr_label(hash_input *in, hash_purpose purpose);

static void schnorr_challenge(scalar *h, const uint8_t *digest);

/* Turns a reduced S into the generator's scalar in the equation, or refuses the signature. */
static fc_status schnorr_admit_vartime(scalar *response, const request *rq);

/* Decodes and checks the public key, and tabulates its multiples. */
static fc_status schnorr_load_key_vartime(addend *multiples, const request *rq, int width);

/* Checks the signature's equation. */
static fc_status schnorr_check_vartime(const request *rq, const scalar *response, const scalar *h,
                                       const addend *multiples, int width);

/* The parts of an expanded secret key. */
enum { EXPANDED_SCALAR = 0, EXPANDED_PREFIX = 32, EXPANDED_PUBLIC_KEY = 64, EXPANDED_BYTES = 96 };

FC_NOINLINE void schnorr_input(hash_input *in, const request *rq, hash_purpose purpose,
                               const uint8_t *part) {
  input_start(in, rq->chunk, purpose == HASH_OF_KEY ? 0 : rq->length);
  schnorr_label(in, purpose);
  input_extend_head(in, part, SCHNORR_PART);
}

static inline void nonce_input(hash_input *in, const request *rq) {
  schnorr_input(in, rq, HASH_OF_NONCE, rq->secret + EXPANDED_PREFIX);
}

FC_NOINLINE void challenge_input(hash_input *in, const request *rq, const uint8_t *commitment,
                                 const uint8_t *public_key) {
  schnorr_input(in, rq, HASH_OF_CHALLENGE, commitment);
  input_extend_head(in, public_key, SCHNORR_PART);
}

FC_NOINLINE void schnorr_hash_keys(hash_input in[], const request items[], int count) {
  for (int i = 0; i < count; i++) {
    schnorr_input(&in[i], &items[i], HASH_OF_KEY, items[i].secret);
  }
  schnorr_hash_many(in, items, count);
}

/* The key's digest is the scalar, unreduced, and then the prefix. */
FC_NOINLINE fc_status schnorr_expand_key(uint8_t *expanded, scalar *s, const request *rq,
                                         const uint8_t *digest) {
  const fc_status status = refuse_zero_key(rq->secret);
  copy_bytes(expanded, digest, EXPANDED_PUBLIC_KEY);
  return status == FC_STATUS_OK ? scalar_load_nonzero(s, expanded + EXPANDED_SCALAR) : status;
}

FC_NOINLINE void schnorr_finish(const request *rq, const scalar *nonce, const uint8_t *digest) {
  scalar h;
  scalar key;
  schnorr_challenge(&h, digest);
  scalar_load(&key, rq->secret + EXPANDED_SCALAR);
  scalar_mul(&h, &h, &key);
  scalar_sub(&h, nonce, &h);
  scalar_store(rq->result + POINT_BYTES, &h);
}

FC_NOINLINE fc_status op_check_key_vartime(const request *rq) {
  addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
  return schnorr_load_key_vartime(multiples, rq, ONE_TIME_WIDTH);
}

static inline fc_status op_prepare_key_vartime(const request *rq) {
  enum { TABLE_BYTES = MULTIPLES_COUNT(PREPARED_WIDTH) * sizeof(addend) };
  _Static_assert(TABLE_BYTES <= (size_t)FC_SIZE_TABLE, "the table does not fit the scratch buffer");
  store_le64(rq->result, TABLE_BYTES);
  return schnorr_load_key_vartime((addend *)rq->table, rq, PREPARED_WIDTH);
}

/* The scalars of the equation's side response*G + h*A. */
typedef struct {
  scalar response, h;
} schnorr_claim;

FC_NOINLINE fc_status schnorr_load_claim_vartime(schnorr_claim *c, const request *rq,
                                                 const uint8_t *digest) {
  schnorr_challenge(&c->h, digest);
  scalar_load(&c->response, rq->extra + POINT_BYTES);
  return scalar_is_reduced(&c->response) ? schnorr_admit_vartime(&c->response, rq)
                                         : FC_STATUS_BAD_SIGNATURE;
}

FC_NOINLINE fc_status op_verify_vartime(const request *rq) {
  addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
  hash_input in;
  schnorr_claim c;
  challenge_input(&in, rq, rq->extra, rq->point);
  FC_TRY(schnorr_hash(&in, rq));
  if (!rq->last) {
    return FC_STATUS_OK;
  }
  FC_TRY(schnorr_load_claim_vartime(&c, rq, in.head));
  if (rq->op == FC_OP_VERIFY_PREPARED_VARTIME) {
    return schnorr_check_vartime(rq, &c.response, &c.h, (const addend *)rq->table, PREPARED_WIDTH);
  }
  FC_TRY(schnorr_load_key_vartime(multiples, rq, ONE_TIME_WIDTH));
  return schnorr_check_vartime(rq, &c.response, &c.h, multiples, ONE_TIME_WIDTH);
}

static inline fc_status op_verify_prepared_vartime(const request *rq) {
  return op_verify_vartime(rq);
}

#endif
