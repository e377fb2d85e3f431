/* What batches of verifications share on FourQ and Ted127. A random combination of signatures would
 * not give each one's verdict, and on FourQ, which has no cofactor, not even the same. So each is
 * computed in full: across lanes by regular digits, or without them by wNAF, which is then faster. */
#ifndef FC_PROTOCOL_EDWARDS_VERIFY_BATCH_H
#define FC_PROTOCOL_EDWARDS_VERIFY_BATCH_H

#include "protocol/edwards_batch.h"
#include "protocol/edwards_schnorr.h"

/* The scalars of each signature's equation, and what can be refused without decoding the key. */
FC_NOINLINE void load_claims_vartime(schnorr_claim claims[], work *w, const tile *t) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    challenge_input(&in[i], &t->item[i], t->item[i].extra, t->item[i].point);
  }
  schnorr_hash_many(in, t->item, t->count);
  for (int i = 0; i < t->count; i++) {
    w->status[i] = schnorr_load_claim_vartime(&claims[i], &t->item[i], in[i].head);
  }
}

#ifdef FC_LANES_ENTRY
_Static_assert((int)GENERATOR_WIDTH == WORK_DIGIT_BITS + 1 &&
                   WORK_DIGITS * WORK_DIGIT_BITS > ORDER_BITS,
               "the digits do not match the generator's table");

static inline void encode_claims_vartime(work *w, const tile *t, schnorr_claim claims[]) {
  column columns[FC_TILE_ITEMS][WORK_COLUMNS];
  column digits[FC_TILE_ITEMS][WORK_DIGITS];
  for (int i = 0; i < t->count; i++) {
    scalar_make_odd(&claims[i].response, &claims[i].response);
    recode_regular(digits[i], &claims[i].response, 0, GENERATOR_WIDTH, WORK_DIGITS);
    recode_for_work(columns[i], &claims[i].h);
    w->item[i].columns = columns[i];
    w->item[i].digits = digits[i];
  }
  w->generator_table = flat_generator_multiples();
  work_through(w);
}
#else
static inline void encode_claims_vartime(work *w, const tile *t, schnorr_claim claims[]) {
  projective commitments[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
    point p;
    point_set_neutral(&p);
    if (w->status[i] == FC_STATUS_OK) {
      w->status[i] = schnorr_load_key_vartime(multiples, &t->item[i], ONE_TIME_WIDTH);
    }
    if (w->status[i] == FC_STATUS_OK) {
      multiply_prepared_vartime(&p, &claims[i].response, &claims[i].h, multiples, ONE_TIME_WIDTH);
    }
    point_to_projective(&commitments[i], &p);
  }
  encode_many(w, commitments);
}
#endif

/* Encodes response*G + h*A for each item that it does not refuse. */
FC_NOINLINE void encode_commitments_vartime(uint8_t commitments[][POINT_BYTES], tile *t) {
  schnorr_claim claims[FC_TILE_ITEMS];
  work w;
  work_start(&w, t, WORK_VERIFY_VARTIME);
  for (int i = 0; i < t->count; i++) {
    w.item[i].output = commitments[i];
  }
  load_claims_vartime(claims, &w, t);
  encode_claims_vartime(&w, t, claims);
  copy_bytes(t->status, w.status, sizeof *t->status * (size_t)t->count);
}

#endif
