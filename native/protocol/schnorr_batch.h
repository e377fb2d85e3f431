/* Batches of Schnorr keys and signatures. They take the steps of schnorr.h, each for a whole tile. */
#ifndef FC_PROTOCOL_SCHNORR_BATCH_H
#define FC_PROTOCOL_SCHNORR_BATCH_H

#include "protocol/fixed_base.h"
#include "protocol/schnorr.h"

/* The steps that hash are functions of their own, so that their inputs have left the stack when the
 * multiplication needs it. */
FC_NOINLINE void expand_keys(uint8_t expanded[][EXPANDED_BYTES], scalar k[], tile *t) {
  hash_input in[FC_TILE_ITEMS];
  schnorr_hash_keys(in, t->item, t->count);
  for (int i = 0; i < t->count; i++) {
    t->status[i] = schnorr_expand_key(expanded[i], &k[i], &t->item[i], in[i].head);
    if (t->status[i] != FC_STATUS_OK) {
      k[i] = (scalar){{0}};
    }
  }
}

FC_NOINLINE void derive_nonces(scalar nonces[], const tile *t) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    nonce_input(&in[i], &t->item[i]);
  }
  schnorr_hash_many(in, t->item, t->count);
  for (int i = 0; i < t->count; i++) {
    schnorr_nonce(&nonces[i], in[i].head);
  }
}

FC_NOINLINE void answer_challenges(const tile *t, const scalar nonces[]) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    const request *rq = &t->item[i];
    challenge_input(&in[i], rq, rq->result, rq->secret + EXPANDED_PUBLIC_KEY);
  }
  schnorr_hash_many(in, t->item, t->count);
  for (int i = 0; i < t->count; i++) {
    schnorr_finish(&t->item[i], &nonces[i], in[i].head);
  }
}

/* Any of three operations: it expands the keys, or signs, or both. A seeded nonce starts from the
 * state, which a batch does not have. */
FC_NOINLINE fc_status op_expand_and_sign_batch(tile *t) {
  uint8_t expanded[FC_TILE_ITEMS][EXPANDED_BYTES];
  scalar k[FC_TILE_ITEMS];
  if (t->item[0].variant == FC_VARIANT_SEEDED) {
    return FC_STATUS_BAD_COMMAND;
  }
  if (t->op != FC_OP_SIGN_IN_ONE_PASS) {
    expand_keys(expanded, k, t);
    multiply_base_tile(t, k);
    for (int i = 0; i < t->count; i++) {
      copy_bytes(expanded[i] + EXPANDED_PUBLIC_KEY, t->item[i].result, POINT_BYTES);
      t->item[i].secret = expanded[i];
    }
  }
  if (t->op != FC_OP_SIGN_EXPAND) {
    derive_nonces(k, t);
    multiply_base_tile(t, k);
    answer_challenges(t, k);
  }
  return FC_STATUS_OK;
}

static inline fc_status op_sign_expand_batch(tile *t) {
  return op_expand_and_sign_batch(t);
}

static inline fc_status op_sign_in_one_pass_batch(tile *t) {
  return op_expand_and_sign_batch(t);
}

#endif
