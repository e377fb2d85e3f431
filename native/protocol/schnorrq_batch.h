/* Batches of SchnorrQ verifications. The scheme has no cofactor, so a random combination of signatures
 * would not give each one's verdict. Each is computed in full: across lanes by regular digits, or
 * without them by wNAF, which is then faster. */
#ifndef FC_PROTOCOL_SCHNORRQ_BATCH_H
#define FC_PROTOCOL_SCHNORRQ_BATCH_H

#include "protocol/schnorrq.h"
#include "protocol/edwards_batch.h"

/* The scalars of a signature's equation, and what can be refused without decoding the key. */
static inline fc_status batch_load_signature_vartime(scalar *response, scalar *h,
                                                     const request *rq) {
  FC_TRY(schnorr_hash_message(h, rq, rq->extra, rq->point));
  FC_TRY(schnorr_load_response_vartime(response, rq));
  return is_qubic_contract_vartime(rq) ? FC_STATUS_SMALL_ORDER : FC_STATUS_OK;
}

#ifdef LANES_WORKER
_Static_assert((int)GENERATOR_WIDTH == WORK_DIGIT_BITS + 1 &&
                   WORK_DIGITS * WORK_DIGIT_BITS > ORDER_BITS + 1,
               "the digits do not match the generator's table");

FC_NOINLINE void encode_commitments_vartime(work *w, const batch *b) {
  column columns[BATCH_GROUP][WORK_COLUMNS];
  column digits[BATCH_GROUP][WORK_DIGITS];
  for (int i = 0; i < b->count; i++) {
    scalar response = {{0}};
    scalar h = {{0}};
    w->status[i] = batch_load_signature_vartime(&response, &h, &b->item[i]);
    scalar_make_odd(&response, &response);
    recode_regular(digits[i], &response, 0, GENERATOR_WIDTH, WORK_DIGITS);
    recode_for_work(columns[i], &h);
    w->item[i].columns = columns[i];
    w->item[i].digits = digits[i];
  }
  w->generator_multiples = generator_multiples();
  work_through(w);
}
#else
static inline fc_status commitment_vartime(point *r, const request *rq) {
  addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
  scalar response;
  scalar h;
  FC_TRY(batch_load_signature_vartime(&response, &h, rq));
  FC_TRY(schnorr_load_key_vartime(multiples, rq, ONE_TIME_WIDTH));
  multiply_prepared_vartime(r, &response, &h, multiples, ONE_TIME_WIDTH);
  return FC_STATUS_OK;
}

FC_NOINLINE void encode_commitments_vartime(work *w, const batch *b) {
  projective commitments[BATCH_GROUP];
  for (int i = 0; i < b->count; i++) {
    point p;
    point_set_neutral(&p);
    w->status[i] = commitment_vartime(&p, &b->item[i]);
    point_to_projective(&commitments[i], &p);
  }
  encode_many(w, commitments);
}
#endif

FC_NOINLINE fc_status batch_verify_vartime(batch *b) {
  uint8_t commitments[BATCH_GROUP][POINT_BYTES] = {{0}};
  work w;
  work_start(&w, b, TASK_VERIFY_VARTIME);
  for (int i = 0; i < b->count; i++) {
    w.item[i].output = commitments[i];
  }
  encode_commitments_vartime(&w, b);
  for (int i = 0; i < b->count; i++) {
    b->status[i] = w.status[i] == FC_STATUS_OK
                       ? check_commitment_vartime(commitments[i], &b->item[i])
                       : w.status[i];
  }
  return FC_STATUS_OK;
}

#endif
