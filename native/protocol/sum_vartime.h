/* A sum of products k*P, whose terms are streamed. The scalars of a chunk start at its beginning, and
 * its points at its middle. The variant is the binary logarithm of the number of all terms. */
#ifndef FC_PROTOCOL_SUM_VARTIME_H
#define FC_PROTOCOL_SUM_VARTIME_H

#include "curve/buckets_vartime.h"
#include "curve/curve.h"

#if CURVE_IS(fourq) || CURVE_IS(ted127)
#include "protocol/edwards_batch.h"
#else
#include "protocol/binary_batch.h"
#endif

/* False unless all the points, which lie end to end, are in the group. */
static bool decode_addends_vartime(addend *r, const uint8_t *bytes, int count);

/* A term takes twice HALF_TERM bytes of a chunk's length. */
enum { HALF_TERM = POINT_BYTES <= 32 ? 32 : 64, MOST_TERMS = FC_SIZE_CHUNK / (2 * HALF_TERM) };

/* Fewer terms are faster one by one. */
enum { FEWEST_TERMS_FOR_BUCKETS = 16 };

/* If it refuses a point, it leaves that one's index in the first byte of `result`. */
FC_NOINLINE fc_status sum_one_by_one_vartime(point *r, const request *rq, size_t count) {
  point_set_neutral(r);
  for (size_t i = 0; i < count; i++) {
    decoded base;
    point product;
    scalar k;
    rq->result[0] = (uint8_t)i;
    FC_TRY(decode_in_group(&base, rq->chunk + count * HALF_TERM + i * POINT_BYTES));
    scalar_load_reduced(&k, rq->chunk + i * SCALAR_WIRE_BYTES);
    point_multiply(&product, &base, &k);
    point_add_point(r, r, &product);
  }
  return FC_STATUS_OK;
}

FC_NOINLINE bool add_to_buckets_vartime(const buckets *b, const request *rq, size_t count) {
  addend points[MOST_TERMS];
  scalar scalars[MOST_TERMS];
  if (!decode_addends_vartime(points, rq->chunk + count * HALF_TERM, (int)count)) {
    return false;
  }
  for (size_t i = 0; i < count; i++) {
    scalar_load_reduced(&scalars[i], rq->chunk + i * SCALAR_WIRE_BYTES);
  }
  buckets_fill_vartime(b, scalars, points, (int)count);
  return true;
}

FC_NOINLINE fc_status op_sum_of_products_vartime(const request *rq) {
  const size_t count = rq->length / (2U * HALF_TERM);
  point sum;
  if (rq->first && rq->last && count < FEWEST_TERMS_FOR_BUCKETS) {
    FC_TRY(sum_one_by_one_vartime(&sum, rq, count));
  } else {
    const buckets b = buckets_shape_vartime((point *)rq->buckets, FC_SIZE_BUCKETS, rq->variant);
    if (rq->first) {
      buckets_empty_vartime(&b);
    }
    if (!add_to_buckets_vartime(&b, rq, count)) {
      FC_TRY(sum_one_by_one_vartime(&sum, rq, count)); /* which finds the culprit */
      return FC_STATUS_BAD_COMMAND;
    }
    if (!rq->last) {
      return FC_STATUS_OK;
    }
    buckets_total_vartime(&sum, &b);
  }
  point_save(rq->result, &sum);
  return FC_STATUS_OK;
}

#endif
