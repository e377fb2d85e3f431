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

FC_NOINLINE void schnorr_hash_start(blake2s *hash, const uint8_t *first, const uint8_t *second) {
  blake2s_init(hash);
  blake2s_update(hash, first, POINT_BYTES);
  blake2s_update(hash, second, POINT_BYTES);
}

/* H(R, A, frame), once the last chunk is in. */
FC_NOINLINE fc_status schnorr_hash(uint8_t digest[BLAKE2S_DIGEST], const request *rq,
                                   const uint8_t *commitment, const uint8_t *public_key) {
  blake2s hash;
  if (rq->first) {
    schnorr_hash_start(&hash, commitment, public_key);
  }
  ABSORB_MESSAGE(rq, hash, blake2s_update);
  blake2s_final(&hash, digest);
  return FC_STATUS_OK;
}

static inline fc_status op_sign_expand(const request *rq) {
  FC_TRY(op_exchange_public_key(rq));
  copy_bytes(rq->secret + SCALAR_BYTES, rq->result, POINT_BYTES);
  return FC_STATUS_OK;
}

/* Leaves the unfinished H(a, A, seed) in the state. */
FC_NOINLINE fc_status op_sign_seed(const request *rq) {
  blake2s hash;
  if (rq->first) {
    schnorr_hash_start(&hash, rq->secret, rq->secret + SCALAR_BYTES);
  }
  ABSORB_MESSAGE(rq, hash, blake2s_update);
  STATE_SAVE(rq, hash);
  return FC_STATUS_OK;
}

/* Leaves k in `extra` and R in `result`. */
FC_NOINLINE fc_status schnorr_commit(const request *rq) {
  static const uint8_t no_seed[SEED_LENGTH_BYTES];
  blake2s hash;
  scalar k;
  point p;
  if (rq->first && rq->variant == FC_VARIANT_SEEDED) {
    STATE_RESTORE(rq, hash);
  } else if (rq->first) {
    schnorr_hash_start(&hash, rq->secret, rq->secret + SCALAR_BYTES);
    blake2s_update(&hash, no_seed, sizeof no_seed);
  }
  ABSORB_MESSAGE(rq, hash, blake2s_update);
  blake2s_final(&hash, rq->extra);
  scalar_load_reduced(&k, rq->extra);
  scalar_store(rq->extra, &k);
  multiply_comb(&p, &k);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status schnorr_respond(const request *rq) {
  FC_TRY(schnorr_hash(rq->result, rq, rq->result, rq->secret + SCALAR_BYTES));
  if (rq->last) {
    const scalar c0 = {{load_le64(rq->result)}};
    scalar c = {{load_le64(rq->result + 8)}};
    scalar term;
    scalar_montgomery(c.word, c.word, MU_TIMES_R);
    scalar_add(&c, &c, &c0);
    scalar_load(&term, rq->secret);
    scalar_mul(&c, &c, &term);
    scalar_load(&term, rq->extra);
    scalar_add(&c, &c, &term);
    scalar_store(rq->result + CHALLENGE_BYTES, &c);
  }
  return FC_STATUS_OK;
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

/* At the first chunk, `commitment` is Enc(R). */
static inline fc_status check_challenge_vartime(const request *rq, const uint8_t *commitment) {
  uint8_t digest[BLAKE2S_DIGEST];
  FC_TRY(schnorr_hash(digest, rq, commitment, rq->point));
  return !rq->last || bytes_equal_vartime(digest, rq->extra, CHALLENGE_BYTES)
             ? FC_STATUS_OK
             : FC_STATUS_BAD_SIGNATURE;
}

static inline fc_status op_verify_vartime(const request *rq) {
  if (rq->first) {
    const bool prepared = rq->op == FC_OP_VERIFY_PREPARED_VARTIME;
    point p;
    FC_TRY(schnorr_recover_vartime(&p, rq, prepared ? GF254_ZERO : decode_inverse(rq->point)));
    point_encode(rq->result, &p);
  }
  return check_challenge_vartime(rq, rq->result);
}

static inline fc_status op_verify_prepared_vartime(const request *rq) {
  return op_verify_vartime(rq);
}

#endif
