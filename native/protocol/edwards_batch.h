/* Batches of multiplications and key exchanges on FourQ and Ted127. */
#ifndef FC_PROTOCOL_EDWARDS_BATCH_H
#define FC_PROTOCOL_EDWARDS_BATCH_H

#include "protocol/edwards_ecdh.h"
#include "protocol/fixed_base.h"

FC_NOINLINE void recode_for_work(column columns[WORK_COLUMNS], const scalar *k) {
  sub_scalar parts[4];
  decompose(parts, k);
  recode_sac(columns, WORK_COLUMNS, parts, 4);
}

/* A secret that neighbours share is recoded once. */
FC_NOINLINE fc_status multiply_tile(tile *t, work_kind kind, secret_loader *load) {
  column columns[FC_TILE_ITEMS][WORK_COLUMNS];
  work w;
  work_start(&w, t, kind);
  for (int i = 0; i < t->count; i++) {
    if (i > 0 && t->item[i].secret == t->item[i - 1].secret) {
      w.item[i].columns = w.item[i - 1].columns;
      w.status[i] = w.status[i - 1];
      continue;
    }
    scalar k;
    w.status[i] = load_or_zero(&k, &t->item[i], load);
    if (kind != WORK_MULTIPLY) {
      scalar_times_cofactor_rest(&k);
    }
    recode_for_work(columns[i], &k);
    w.item[i].columns = columns[i];
  }
  work_finish(t, &w);
  return FC_STATUS_OK;
}

static inline fc_status op_multiply_batch(tile *t) {
  return multiply_tile(t, WORK_MULTIPLY, load_any_scalar);
}

static inline fc_status op_multiply_cleared_batch(tile *t) {
  return multiply_tile(t, WORK_MULTIPLY_CLEARED, load_any_scalar);
}

/* Leaves the shared points as the results. */
static inline fc_status exchange_points(tile *t) {
  const bool uncompressed = ecdh_is_uncompressed(&t->item[0]);
  return multiply_tile(t, uncompressed ? WORK_EXCHANGE_UNCOMPRESSED : WORK_EXCHANGE,
                       ecdh_load_secret);
}

/* The rare keys that have both coordinates are left to the single call. */
static inline fc_status op_exchange_public_key_batch(tile *t) {
  if (!ecdh_is_uncompressed(&t->item[0])) {
    return multiply_base_by(t, ecdh_load_secret);
  }
  for (int i = 0; i < t->count; i++) {
    t->status[i] = op_exchange_public_key(&t->item[i]);
  }
  return FC_STATUS_OK;
}

/* From an output of WORK_DECODE. Reading y leaves out the sign of x. */
FC_NOINLINE void point_from_xy(point *r, const uint8_t *output) {
  affine a;
  (void)fp2_decode(&a.y, &output, 0);
  (void)fp2_decode(&a.x, &output, FP2_BYTES);
  point_from_affine(r, &a);
}

/* Decoding and checking cost more than all else in a sum of products, so they run in the lanes. */
FC_NOINLINE bool decode_addends_vartime(addend *r, const uint8_t *bytes, int count) {
  for (; count > 0; count -= WORK_MOST_ITEMS) {
    uint8_t outputs[WORK_MOST_ITEMS][2 * FP2_BYTES];
    work w = {.kind = WORK_DECODE, .count = count < WORK_MOST_ITEMS ? count : WORK_MOST_ITEMS};
    for (int i = 0; i < w.count; i++, bytes += POINT_BYTES) {
      w.item[i] = (work_item){.input = bytes, .output = outputs[i]};
    }
    work_through(&w);
    for (int i = 0; i < w.count; i++) {
      point p;
      if (w.status[i] != FC_STATUS_OK) {
        return false;
      }
      point_from_xy(&p, outputs[i]);
      addend_from_point(r++, &p);
    }
  }
  return true;
}

#endif
