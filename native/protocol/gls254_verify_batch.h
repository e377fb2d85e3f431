/* Batches of verifications on GLS254. Each signature's R is recomputed, and then hashed. */
#ifndef FC_PROTOCOL_GLS254_VERIFY_BATCH_H
#define FC_PROTOCOL_GLS254_VERIFY_BATCH_H

#include "protocol/gls254_base.h"
#include "protocol/gls254_schnorr.h"

FC_NOINLINE void subtile_recover_vartime(const subtile *s) {
  gf254 inverses[SUBTILE];
  point points[SUBTILE];
  decoding_inverses(inverses, s);
  for (int i = 0; i < s->count; i++) {
    s->status[i] = schnorr_recover_vartime(&points[i], &s->item[i], inverses[i]);
  }
  subtile_encode(s, points);
}

/* False if the item is refused, or is done already: the lanes take no term that is the neutral. */
FC_NOINLINE bool load_claim_vartime(lane_item *item, scalar *response, const subtile *one,
                                    gf254 inverse) {
  const request *rq = one->item;
  const uint64_t c[2] = {load_le64(rq->extra), load_le64(rq->extra + 8)};
  decoded key;
  scalar_load(response, rq->extra + CHALLENGE_BYTES);
  if (!scalar_is_reduced(response) || scalar_is_zero(response) || (c[0] | c[1]) == 0) {
    subtile_recover_vartime(one);
    return false;
  }
  *one->status = load_public_key_given(&key, rq->point, inverse);
  if (*one->status != FC_STATUS_OK) {
    return false;
  }
  scalar_make_odd(response, response);
  item_set_challenge(item, c);
  item_set_base(item, &key, rq->result);
  return true;
}

FC_NOINLINE void recover_in_lanes_vartime(tile *t) {
  lanes_workspace w;
  scalar responses[FC_TILE_ITEMS];
  int count = 0;
  for (int start = 0; start < t->count; start += SUBTILE) {
    const subtile s = batch_subtile(t, start);
    gf254 inverses[SUBTILE];
    decoding_inverses(inverses, &s);
    for (int i = 0; i < s.count; i++) {
      const subtile one = {1, &s.item[i], &s.status[i]};
      count += load_claim_vartime(&w.item[count], &responses[count], &one, inverses[i]);
    }
  }
  if (count > 0) {
    double_multiply_lanes_vartime(&w, responses, count);
  }
}

FC_NOINLINE void check_challenges_vartime(tile *t) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    challenge_input(&in[i], &t->item[i], t->item[i].result, t->item[i].point);
  }
  blake2s_many(in, t->count);
  for (int i = 0; i < t->count; i++) {
    if (t->status[i] == FC_STATUS_OK) {
      t->status[i] = check_challenge_vartime(&t->item[i], in[i].head);
    }
  }
}

FC_NOINLINE fc_status op_verify_vartime_batch(tile *t) {
  uint8_t commitments[FC_TILE_ITEMS][POINT_BYTES] = {{0}};
  for (int i = 0; i < t->count; i++) {
    t->item[i].result = commitments[i];
  }
  if (t->count < LANES_FEWEST_ITEMS) {
    FC_TRY(batch_by_subtiles(t, subtile_recover_vartime));
  } else {
    recover_in_lanes_vartime(t);
  }
  check_challenges_vartime(t);
  return FC_STATUS_OK;
}

#endif
