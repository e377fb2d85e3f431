/* crrl's 48-byte Schnorr signatures on GLS254, with BLAKE2s as H.
 *
 *   sign     k = H(a, A, seed, frame), c = the first 16 bytes of H(Enc(k*G), A, frame), and
 *            s = k + a(c0 + c1 mu), for the two words of c. The signature is (c, s).
 *   verify   s < r, and R = s*G - c0*A - c1*psi(A) gives the same c
 *
 * The host streams the frame, which is a tag and then the message. In k's hash, the seed follows
 * its 8-byte length. If there is a seed, the host first streams the length and the seed to
 * op_sign_seed, and then signs with FC_VARIANT_SEEDED. */
#ifndef FC_PROTOCOL_GLS254_SCHNORR_H
#define FC_PROTOCOL_GLS254_SCHNORR_H

#include "curve/wnaf.h"
#include "protocol/gls254_ecdh.h"

enum { CHALLENGE_BYTES = 16, SEED_LENGTH_BYTES = 8 };

enum { EXPANDED_PUBLIC_KEY = SCALAR_BYTES, EXPANDED_BYTES = SCALAR_BYTES + POINT_BYTES };

/* With a seed, the head is empty, and the hash goes on from the state. */
static inline void nonce_input(hash_input *in, const request *rq) {
  static const uint8_t no_seed[SEED_LENGTH_BYTES];
  input_start(in, rq->chunk, rq->length);
  if (rq->variant != FC_VARIANT_SEEDED) {
    input_extend_head(in, rq->secret, EXPANDED_BYTES);
    input_extend_head(in, no_seed, sizeof no_seed);
  }
}

FC_NOINLINE void challenge_input(hash_input *in, const request *rq, const uint8_t *commitment,
                                 const uint8_t *public_key) {
  input_start(in, rq->chunk, rq->length);
  input_extend_head(in, commitment, POINT_BYTES);
  input_extend_head(in, public_key, POINT_BYTES);
}

FC_NOINLINE fc_status schnorr_hash(hash_input *in, const request *rq) {
  blake2s hash;
  if (rq->first && in->head_length == 0) {
    STATE_RESTORE(rq, hash);
  } else if (rq->first) {
    blake2s_init(&hash);
    blake2s_update(&hash, in->head, in->head_length);
  }
  ABSORB_MESSAGE(rq, hash, blake2s_update);
  blake2s_final(&hash, in->head);
  return FC_STATUS_OK;
}

static inline void schnorr_hash_many(hash_input in[], const request items[], int count) {
  (void)items;
  blake2s_many(in, count);
}

/* A secret key is its own scalar, so it stands in for its digest. */
static inline void schnorr_hash_keys(hash_input in[], const request items[], int count) {
  for (int i = 0; i < count; i++) {
    copy_bytes(in[i].head, items[i].secret, SCALAR_BYTES);
  }
}

static inline fc_status schnorr_expand_key(uint8_t *expanded, scalar *k, const request *rq,
                                           const uint8_t *digest) {
  copy_bytes(expanded, digest, SCALAR_BYTES);
  return ecdh_load_secret(k, rq);
}

/* Leaves the unfinished H(a, A, seed) in the state. */
FC_NOINLINE fc_status op_sign_seed(const request *rq) {
  blake2s hash;
  if (rq->first) {
    blake2s_init(&hash);
    blake2s_update(&hash, rq->secret, EXPANDED_BYTES);
  }
  ABSORB_MESSAGE(rq, hash, blake2s_update);
  STATE_SAVE(rq, hash);
  return FC_STATUS_OK;
}

static inline void schnorr_nonce(scalar *r, const uint8_t *digest) {
  scalar_load_reduced(r, digest);
}

FC_NOINLINE void schnorr_finish(const request *rq, const scalar *nonce, const uint8_t *digest) {
  const scalar c0 = {{load_le64(digest)}};
  scalar c = {{load_le64(digest + 8)}};
  scalar key;
  scalar_montgomery(c.word, c.word, MU_TIMES_R);
  scalar_add(&c, &c, &c0);
  scalar_load(&key, rq->secret);
  scalar_mul(&c, &c, &key);
  scalar_add(&c, &c, nonce);
  copy_bytes(rq->result, digest, CHALLENGE_BYTES);
  scalar_store(rq->result + CHALLENGE_BYTES, &c);
}

/* Decodes the public key, and tabulates the odd multiples of -A and of -psi(A). */
FC_NOINLINE fc_status tabulate_key_vartime(addend *multiples, const request *rq, int width,
                                           gf254 inverse) {
  const int count = 1 << (width - 2);
  decoded key;
  point p;
  FC_TRY(load_public_key_given(&key, rq->point, inverse));
  point_from_decoded(&p, &key);
  addend_negate(&p, &p);
  odd_multiples(multiples, &p, count);
  for (int i = 0; i < count; i++) {
    point_endomorphism(&multiples[count + i], &multiples[i]);
  }
  return FC_STATUS_OK;
}

static inline fc_status op_check_key_vartime(const request *rq) {
  return op_exchange_check_key(rq);
}

static inline fc_status op_prepare_key_vartime(const request *rq) {
  store_le64(rq->result, sizeof(addend) * (2 << (PREPARED_WIDTH - 2)));
  return tabulate_key_vartime((addend *)rq->table, rq, PREPARED_WIDTH, decode_inverse(rq->point));
}

/* Recomputes R. `inverse` is the public key's decode_inverse, and is unused for a prepared key. */
FC_NOINLINE fc_status schnorr_recover_vartime(point *r, const request *rq, gf254 inverse) {
  const sub_scalar challenge[2] = {{{load_le64(rq->extra)}}, {{load_le64(rq->extra + 8)}}};
  addend multiples[2 << (ONE_TIME_WIDTH - 2)];
  wnaf_terms terms = {.multiples = (const addend *)rq->table, .width = PREPARED_WIDTH};
  scalar response;
  scalar_load(&response, rq->extra + CHALLENGE_BYTES);
  if (!scalar_is_reduced(&response)) {
    return FC_STATUS_BAD_SIGNATURE;
  }
  if (rq->op != FC_OP_VERIFY_PREPARED_VARTIME) {
    FC_TRY(tabulate_key_vartime(multiples, rq, ONE_TIME_WIDTH, inverse));
    terms.multiples = multiples;
    terms.width = ONE_TIME_WIDTH;
  }
  wnaf_recode_vartime(&terms, challenge, 2);
  wnaf_evaluate_vartime(r, &response, &terms);
  return FC_STATUS_OK;
}

static inline fc_status check_challenge_vartime(const request *rq, const uint8_t *digest) {
  return bytes_equal_vartime(digest, rq->extra, CHALLENGE_BYTES) ? FC_STATUS_OK
                                                                 : FC_STATUS_BAD_SIGNATURE;
}

FC_NOINLINE fc_status op_verify_vartime(const request *rq) {
  hash_input in;
  if (rq->first) {
    const bool prepared = rq->op == FC_OP_VERIFY_PREPARED_VARTIME;
    point p;
    FC_TRY(schnorr_recover_vartime(&p, rq, prepared ? GF254_ZERO : decode_inverse(rq->point)));
    point_encode(rq->result, &p);
  }
  challenge_input(&in, rq, rq->result, rq->point);
  FC_TRY(schnorr_hash(&in, rq));
  return rq->last ? check_challenge_vartime(rq, in.head) : FC_STATUS_OK;
}

static inline fc_status op_verify_prepared_vartime(const request *rq) {
  return op_verify_vartime(rq);
}

#endif
