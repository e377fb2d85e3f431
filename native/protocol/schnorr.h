/* Picks the unit's Schnorr scheme, and signs with it. A signature takes two passes over the
 * message: one for the nonce, and one for the challenge. */
#ifndef FC_PROTOCOL_SCHNORR_H
#define FC_PROTOCOL_SCHNORR_H

#include "protocol/message_check.h"

#if CURVE_IS(fourq) || CURVE_IS(ted127)
#include "protocol/edwards_schnorr.h"
#elif CURVE_IS(gls254)
#include "protocol/gls254_schnorr.h"
#else
#error "this curve has no Schnorr scheme"
#endif

/* What each scheme defines, beside EXPANDED_BYTES and EXPANDED_PUBLIC_KEY: the length of an expanded
 * secret key, and the place of its last part. First come the inputs of the two passes' hashes. */
static void nonce_input(hash_input *in, const request *rq);
static void challenge_input(hash_input *in, const request *rq, const uint8_t *commitment,
                            const uint8_t *public_key);

/* The first takes a message chunk by chunk, and gives the digest with the last. The second takes
 * whole messages. The third hashes secret keys, if the scheme does that. */
static fc_status schnorr_hash(hash_input *in, const request *rq);
static void schnorr_hash_many(hash_input in[], const request items[], int count);
static void schnorr_hash_keys(hash_input in[], const request items[], int count);

/* Checks a secret key, and gives its scalar. Even for a bad key, it fills `expanded` up to the
 * public key. That may be the request's own `secret`. */
static fc_status schnorr_expand_key(uint8_t *expanded, scalar *k, const request *rq,
                                    const uint8_t *digest);

/* A reduced scalar. */
static void schnorr_nonce(scalar *r, const uint8_t *digest);

/* Turns the commitment in `result` into the signature, given the challenge's digest. */
static void schnorr_finish(const request *rq, const scalar *nonce, const uint8_t *digest);

FC_NOINLINE fc_status op_sign_expand(const request *rq) {
  hash_input in;
  scalar k;
  point p;
  schnorr_hash_keys(&in, rq, 1);
  FC_TRY(schnorr_expand_key(rq->secret, &k, rq, in.head));
  multiply_comb(&p, &k);
  point_encode(rq->result, &p);
  copy_bytes(rq->secret + EXPANDED_PUBLIC_KEY, rq->result, POINT_BYTES);
  return FC_STATUS_OK;
}

/* At its last chunk, the first pass leaves the nonce in `extra` and its point in `result`. */
FC_NOINLINE fc_status schnorr_commit(const request *rq) {
  hash_input in;
  scalar nonce;
  point p;
  nonce_input(&in, rq);
  FC_TRY(schnorr_hash(&in, rq));
  if (rq->last) {
    schnorr_nonce(&nonce, in.head);
    scalar_store(rq->extra, &nonce);
    multiply_comb(&p, &nonce);
    point_encode(rq->result, &p);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status schnorr_respond(const request *rq) {
  hash_input in;
  scalar nonce;
  challenge_input(&in, rq, rq->result, rq->secret + EXPANDED_PUBLIC_KEY);
  FC_TRY(schnorr_hash(&in, rq));
  if (rq->last) {
    scalar_load(&nonce, rq->extra);
    schnorr_finish(rq, &nonce, in.head);
  }
  return FC_STATUS_OK;
}

/* Both passes read the same chunk, so they need no check. */
static inline fc_status op_sign_in_one_pass(const request *rq) {
  if (!rq->first || !rq->last) {
    return FC_STATUS_BAD_COMMAND;
  }
  FC_TRY(schnorr_commit(rq));
  return schnorr_respond(rq);
}

static inline fc_status op_expand_and_sign(const request *rq) {
  FC_TRY(op_sign_expand(rq));
  return op_sign_in_one_pass(rq);
}

static inline fc_status op_sign_commit(const request *rq) {
  message_check_record(rq);
  return schnorr_commit(rq);
}

static inline fc_status op_sign_respond(const request *rq) {
  FC_TRY(message_check_compare(rq));
  return schnorr_respond(rq);
}

#endif
