/* FourQ's operations. This file defines those that are not shared with other curves. */
#ifndef FC_PROTOCOL_FOURQ_H
#define FC_PROTOCOL_FOURQ_H

#include "protocol/edwards_verify_batch.h"
#include "protocol/group_hash.h"
#include "protocol/schnorr_batch.h"
#include "protocol/xof.h"

/* FourQlib's map to the group, from two little-endian integers of 16 bytes, each taken modulo p. */
FC_NOINLINE fc_status op_map_to_curve(const request *rq) {
  uint8_t wide[64] = {0};
  const uint8_t *bytes = wide;
  point p;
  for (int i = 0; i < 16; i++) {
    wide[31 - i] = rq->point[i];
    wide[63 - i] = rq->point[16 + i];
  }
  point_from_wide(&p, &bytes, 0);
  point_clear_cofactor(&p);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

static inline void comb_scan_even(fixed_addend *r, const fixed_addend *table, uint32_t entries,
                                  column c) {
  comb_scan(r, table + (table - generator_comb()), entries, c);
}

/* The comb in the paper's shape, w = v = 5. Its tables are every other one of the generator's. */
FC_NOINLINE fc_status op_multiply_by_half_comb(const request *rq) {
  _Static_assert(COMB_ROWS == 5 && COMB_TABLES == 10, "half of this comb is not the paper's");
  point p;
  scalar k;
  scalar_load_reduced(&k, rq->secret);
  comb_run(comb_scan_even, &p, &k, generator_comb(), (comb_shape){5, 5, 2 * COMB_SPACING});
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_hash_to_group_batch(tile *t) {
  uint8_t uniform[FC_TILE_ITEMS][UNIFORM_BYTES];
  work w;
  work_start(&w, t, WORK_HASH);
  for (int i = 0; i < t->count; i++) {
    FC_TRY(expand_message(uniform[i], UNIFORM_BYTES, &t->item[i]));
    w.item[i].input = uniform[i];
  }
  work_finish(t, &w);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_verify_vartime_batch(tile *t) {
  uint8_t commitments[FC_TILE_ITEMS][POINT_BYTES];
  encode_commitments_vartime(commitments, t);
  for (int i = 0; i < t->count; i++) {
    if (t->status[i] == FC_STATUS_OK) {
      t->status[i] = check_commitment_vartime(commitments[i], &t->item[i]);
    }
  }
  return FC_STATUS_OK;
}

FC_NOINLINE void kx_hash_tile(const tile *t, uint8_t own_keys[][POINT_BYTES]) {
  hash_input in[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    kx_input(&in[i], &t->item[i], own_keys[i]);
  }
  sha512_many(in, t->count);
  for (int i = 0; i < t->count; i++) {
    copy_bytes(t->item[i].result, in[i].head, POINT_BYTES);
  }
}

FC_NOINLINE fc_status op_exchange_batch(tile *t) {
  const bool is_kx = t->item[0].variant == FC_VARIANT_KX;
  uint8_t own_keys[FC_TILE_ITEMS][POINT_BYTES];
  if (is_kx) {
    load_own_keys(own_keys, t, ecdh_load_secret);
  }
  FC_TRY(exchange_points(t));
  for (int i = 0; i < t->count; i++) {
    keep_shared_part(&t->item[i]);
  }
  if (is_kx) {
    kx_hash_tile(t, own_keys);
  }
  return FC_STATUS_OK;
}

/* Only the own key of `kx` tells these from the plain ones. */
static inline fc_status op_exchange_expanded(const request *rq) {
  return op_exchange(rq);
}

static inline fc_status op_exchange_expanded_batch(tile *t) {
  return op_exchange_batch(t);
}

#endif
