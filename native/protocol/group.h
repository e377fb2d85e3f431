/* The operations of a prime-order group, on any curve of curve/curve.h. */
#ifndef FC_PROTOCOL_GROUP_H
#define FC_PROTOCOL_GROUP_H

#include "curve/curve.h"
#include "field/invert_many.h"
#include "protocol/secret_key.h"
#include "protocol/tile.h"
#include "scalar/invert.h"

FC_NOINLINE fc_status op_scalar_reduce(const request *rq) {
  const uint8_t length = rq->lengths[FC_LENGTH_SECRET];
  uint8_t little_endian[UINT8_MAX];
  scalar a;
  copy_wire_order(little_endian, rq->secret, length);
  scalar_load_wide(&a, little_endian, length);
  scalar_store(rq->result, &a);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status combine_scalars(const request *rq,
                                      void combine(scalar *r, const scalar *a, const scalar *b)) {
  scalar a;
  scalar b;
  scalar_load_reduced(&a, rq->secret);
  scalar_load_reduced(&b, rq->extra);
  combine(&a, &a, &b);
  scalar_store(rq->result, &a);
  return FC_STATUS_OK;
}

static inline fc_status op_scalar_add(const request *rq) {
  return combine_scalars(rq, scalar_add);
}

static inline fc_status op_scalar_subtract(const request *rq) {
  return combine_scalars(rq, scalar_sub);
}

static inline fc_status op_scalar_multiply(const request *rq) {
  return combine_scalars(rq, scalar_mul);
}

FC_NOINLINE fc_status op_scalar_invert(const request *rq) {
  scalar a;
  scalar inverse;
  FC_TRY(scalar_load_nonzero(&a, rq->secret));
  scalar_invert(&inverse, &a);
  scalar_store(rq->result, &inverse);
  return FC_STATUS_OK;
}

DEFINE_INVERT_MANY(scalar_invert_many, scalar, scalar_mul, scalar_invert)

/* A zero takes part as 1. */
FC_NOINLINE fc_status op_scalar_invert_batch(tile *t) {
  scalar a[FC_TILE_ITEMS] = {0};
  scalar inverses[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    t->status[i] = scalar_load_nonzero(&a[i], t->item[i].secret);
    a[i].word[0] |= t->status[i] != FC_STATUS_OK;
  }
  scalar_invert_many(inverses, a, t->count);
  for (int i = 0; i < t->count; i++) {
    scalar_store(t->item[i].result, &inverses[i]);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status load_point(point *r, const uint8_t *bytes) {
  decoded p;
  FC_TRY(decode_in_group(&p, bytes));
  point_from_decoded(r, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_point_check(const request *rq) {
  decoded p;
  return decode_in_group(&p, rq->point);
}

FC_NOINLINE fc_status op_point_add(const request *rq) {
  point p;
  point q;
  FC_TRY(load_point(&p, rq->point));
  FC_TRY(load_point(&q, rq->extra));
  point_add_point(&p, &p, &q);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_point_negate(const request *rq) {
  point p;
  FC_TRY(load_point(&p, rq->point));
  point_negate(&p);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_multiply_base(const request *rq) {
  point p;
  scalar k;
  scalar_load_reduced(&k, rq->secret);
  multiply_comb(&p, &k);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_multiply(const request *rq) {
  decoded base;
  point p;
  scalar k;
  FC_TRY(decode_in_group(&base, rq->point));
  scalar_load_reduced(&k, rq->secret);
  point_multiply(&p, &base, &k);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_multiply_cleared(const request *rq) {
  decoded base;
  point p;
  scalar k;
  FC_TRY(decode_point(&base, rq->point));
  scalar_load_reduced(&k, rq->secret);
  point_multiply_cleared(&p, &base, &k);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_double_multiply_vartime(const request *rq) {
  decoded base;
  point p;
  scalar k;
  scalar l;
  FC_TRY(decode_in_group(&base, rq->point));
  scalar_load_reduced(&k, rq->secret);
  scalar_load_reduced(&l, rq->extra);
  point_double_multiply_vartime(&p, &k, &l, &base);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

#endif
