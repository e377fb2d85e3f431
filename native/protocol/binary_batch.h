/* What the batches of all binary curves share: inversions for a slice of items at a time. The curve
 * gives decode_divisor, the element by which decoding divides; encoding divides by T. */
#ifndef FC_PROTOCOL_BINARY_BATCH_H
#define FC_PROTOCOL_BINARY_BATCH_H

#include "protocol/batch.h"
#include "protocol/group.h"

/* Enough to make an inversion cheap beside an item's other work, and few enough for the stack. */
enum { SLICE = 16 };

typedef struct {
  int count;
  const request *item;
  fc_status *status;
} slice;

static inline slice batch_slice(batch *b, int start) {
  return (slice){b->count - start < SLICE ? b->count - start : SLICE, b->item + start,
                 b->status + start};
}

static inline fc_status batch_by_slices(batch *b, void (*function)(const slice *s)) {
  for (int start = 0; start < b->count; start += SLICE) {
    const slice s = batch_slice(b, start);
    function(&s);
  }
  return FC_STATUS_OK;
}

/* Inverts each value of a slice in place. Like element_invert, it maps 0 to 0. */
FC_NOINLINE void invert_each(element *values, int count) {
  element divisors[SLICE] = {0};
  element inverses[SLICE];
  for (int i = 0; i < count; i++) {
    divisors[i] = element_add(values[i], element_keep(ELEMENT_ONE, element_is_zero(values[i])));
  }
  invert_all(inverses, divisors, count);
  for (int i = 0; i < count; i++) {
    values[i] = element_keep(inverses[i], ~element_is_zero(values[i]));
  }
}

/* For decoding each item's `point`. */
FC_NOINLINE void decoding_inverses(element inverses[SLICE], const slice *s) {
  for (int i = 0; i < s->count; i++) {
    inverses[i] = decode_divisor(s->item[i].point);
  }
  invert_each(inverses, s->count);
}

/* For encoding the points of the items that have not been refused. */
FC_NOINLINE void encoding_inverses(element inverses[SLICE], const point *points, const slice *s) {
  for (int i = 0; i < s->count; i++) {
    inverses[i] = s->status[i] == FC_STATUS_OK ? points[i].t : ELEMENT_ONE;
  }
  invert_each(inverses, s->count);
}

/* The curve defines these two as well. The first writes the results of the items not refused. */
static void slice_encode(const slice *s, const point *points);
static fc_status multiply_item(point *r, const request *rq, element inverse);

FC_NOINLINE void slice_multiply(const slice *s) {
  element inverses[SLICE];
  point points[SLICE];
  decoding_inverses(inverses, s);
  for (int i = 0; i < s->count; i++) {
    s->status[i] = multiply_item(&points[i], &s->item[i], inverses[i]);
  }
  slice_encode(s, points);
}

#endif
