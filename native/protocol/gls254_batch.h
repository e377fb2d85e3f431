/* GLS254's operations on batches. Multiplications run across lanes, if there are enough of them. */
#ifndef FC_PROTOCOL_GLS254_BATCH_H
#define FC_PROTOCOL_GLS254_BATCH_H

#include "protocol/gls254_verify_batch.h"
#include "protocol/group_hash.h"
#include "protocol/schnorr_batch.h"

FC_NOINLINE void subtile_hash(const subtile *s) {
  uint8_t uniform[SUBTILE][UNIFORM_BYTES];
  gf254 divisors[SUBTILE * UNIFORM_DIVISORS] = {0};
  gf254 inverses[SUBTILE * UNIFORM_DIVISORS];
  point points[SUBTILE];
  for (int i = 0; i < s->count; i++) {
    s->status[i] = expand_message(uniform[i], UNIFORM_BYTES, &s->item[i]);
    uniform_divisors(&divisors[i * UNIFORM_DIVISORS], uniform[i]);
  }
  invert_all(inverses, divisors, s->count * UNIFORM_DIVISORS);
  for (int i = 0; i < s->count; i++) {
    const int at = i * UNIFORM_DIVISORS;
    point_from_uniform_given(&points[i], uniform[i], &divisors[at], &inverses[at]);
  }
  subtile_encode(s, points);
}

/* Loads and checks the scalar and the point of a key exchange or a multiplication. */
FC_NOINLINE fc_status load_operands(scalar *k, decoded *p, const request *rq, gf254 inverse) {
  if (rq->op == FC_OP_EXCHANGE || rq->op == FC_OP_EXCHANGE_EXPANDED) {
    FC_TRY(scalar_load_key(k, rq->secret));
    return load_public_key_given(p, rq->point, inverse);
  }
  scalar_load_reduced(k, rq->secret);
  return decode_point_given(p, rq->point, inverse);
}

FC_NOINLINE fc_status multiply_item(point *r, const request *rq, element inverse) {
  scalar k;
  decoded base;
  FC_TRY(load_operands(&k, &base, rq, inverse));
  point_multiply(r, &base, &k);
  return FC_STATUS_OK;
}

FC_NOINLINE void subtile_multiply(const subtile *s) {
  subtile_multiply_by(s, multiply_item);
}

/* Makes a lane_item of each item that is not refused, and returns their number. */
FC_NOINLINE int load_lane_items(lane_item *items, tile *t) {
  const uint8_t *recoded = NULL;
  int count = 0;
  for (int start = 0; start < t->count; start += SUBTILE) {
    const subtile s = batch_subtile(t, start);
    gf254 inverses[SUBTILE];
    decoding_inverses(inverses, &s);
    for (int i = 0; i < s.count; i++) {
      scalar k;
      decoded base;
      s.status[i] = load_operands(&k, &base, &s.item[i], inverses[i]);
      if (s.status[i] != FC_STATUS_OK) {
        continue;
      }
      lane_item *item = &items[count];
      if (count > 0 && s.item[i].secret == recoded) {
        *item = item[-1];
      } else {
        item_set_scalar(item, &k);
        recoded = s.item[i].secret;
      }
      item_set_base(item, &base, s.item[i].result);
      count++;
    }
  }
  return count;
}

FC_NOINLINE void batch_multiply_lanes(tile *t) {
  lanes_workspace w;
  const int count = load_lane_items(w.item, t);
  if (count > 0) {
    vectors_multiply(&w, count, MAX_DIGITS);
    vectors_encode(&w, count);
  }
}

static inline fc_status op_multiply_batch(tile *t) {
  if (t->count < LANES_FEWEST_ITEMS) {
    return batch_by_subtiles(t, subtile_multiply);
  }
  batch_multiply_lanes(t);
  return FC_STATUS_OK;
}

/* Whatever decodes lies in the group, so there is no cofactor to clear. */
static inline fc_status op_multiply_cleared_batch(tile *t) {
  return op_multiply_batch(t);
}

/* Turns the shared points into secrets. */
FC_NOINLINE void ecdh_hash_tile(const tile *t, uint8_t own_keys[][POINT_BYTES]) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    ecdh_input(&in[i], &t->item[i], own_keys[i]);
  }
  blake2s_many(in, t->count);
  for (int i = 0; i < t->count; i++) {
    copy_bytes(t->item[i].result, in[i].head, BLAKE2S_DIGEST);
  }
}

FC_NOINLINE fc_status op_exchange_batch(tile *t) {
  uint8_t own_keys[FC_TILE_ITEMS][POINT_BYTES];
  load_own_keys(own_keys, t, ecdh_load_secret);
  FC_TRY(op_multiply_batch(t));
  ecdh_hash_tile(t, own_keys);
  return FC_STATUS_OK;
}

static inline fc_status op_exchange_expanded_batch(tile *t) {
  return op_exchange_batch(t);
}

static inline fc_status op_exchange_public_key_batch(tile *t) {
  return multiply_base_by(t, ecdh_load_secret);
}

static inline fc_status op_hash_to_group_batch(tile *t) {
  return batch_by_subtiles(t, subtile_hash);
}

#endif
