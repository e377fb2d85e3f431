/* The batch operations of B-233 and B-409. */
#ifndef FC_PROTOCOL_NIST_BATCH_H
#define FC_PROTOCOL_NIST_BATCH_H

#include "protocol/binary_batch.h"
#include "protocol/ecdsa.h"
#include "protocol/group.h"

FC_NOINLINE void subtile_exchange(const subtile *s) {
  gf inverses[SUBTILE];
  gf xs[SUBTILE];
  decoding_inverses(inverses, s);
  for (int i = 0; i < s->count; i++) {
    ladder_pair shared = {GF_ZERO, GF_ZERO, GF_ZERO, GF_ZERO};
    s->status[i] = ecdh_multiply(&shared, &s->item[i], inverses[i]);
    xs[i] = shared.x1;
    inverses[i] = shared.z1;
  }
  invert_each(inverses, s->count);
  for (int i = 0; i < s->count; i++) {
    gf_encode(s->item[i].result, gf_times(xs[i], inverses[i]));
  }
}

FC_NOINLINE fc_status multiply_item(point *r, const request *rq, element inverse) {
  decoded base;
  scalar k;
  FC_TRY(decode_point_given(&base, rq->point, inverse));
  scalar_load_reduced(&k, rq->secret);
  if (rq->op == FC_OP_MULTIPLY_CLEARED) {
    point_multiply_cleared(r, &base, &k);
  } else {
    FC_TRY(check_in_group(&base));
    point_multiply(r, &base, &k);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE void subtile_multiply(const subtile *s) {
  subtile_multiply_by(s, multiply_item);
}

/* A refused signature takes part in the inversion with s = 1. */
FC_NOINLINE void subtile_verify_vartime(const subtile *s) {
  ecdsa_claim claims[SUBTILE];
  scalar divisors[SUBTILE] = {0};
  scalar inverses[SUBTILE];
  gf key_inverses[SUBTILE];
  for (int i = 0; i < s->count; i++) {
    s->status[i] = ecdsa_load_claim_vartime(&claims[i], &s->item[i]);
    divisors[i] = s->status[i] == FC_STATUS_OK ? claims[i].s : (scalar){{1}};
  }
  scalar_invert_many(inverses, divisors, s->count);
  decoding_inverses(key_inverses, s);
  for (int i = 0; i < s->count; i++) {
    decoded key;
    if (s->status[i] == FC_STATUS_OK) {
      s->status[i] = load_whole_key_vartime(&key, &s->item[i], key_inverses[i]);
    }
    if (s->status[i] == FC_STATUS_OK) {
      s->status[i] = ecdsa_check_vartime(&claims[i], &inverses[i], &key);
    }
  }
}

static inline fc_status op_exchange_batch(tile *t) {
  return batch_by_subtiles(t, subtile_exchange);
}

static inline fc_status op_multiply_batch(tile *t) {
  return batch_by_subtiles(t, subtile_multiply);
}

static inline fc_status op_multiply_cleared_batch(tile *t) {
  return op_multiply_batch(t);
}

static inline fc_status op_verify_vartime_batch(tile *t) {
  return batch_by_subtiles(t, subtile_verify_vartime);
}

#endif
