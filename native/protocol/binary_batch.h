/* What the batches of all binary curves share: one inversion for up to SUBTILE items of a tile.
 * Decoding divides by the curve's decode_divisor, and encoding by T. */
#ifndef FC_PROTOCOL_BINARY_BATCH_H
#define FC_PROTOCOL_BINARY_BATCH_H

#include "curve/curve.h"
#include "protocol/tile.h"

static element decode_divisor(const uint8_t bytes[POINT_BYTES]);
static void point_encode_given(uint8_t bytes[POINT_BYTES], const point *p, element inverse);

/* Enough to make an inversion cheap beside an item's other work, and few enough for the stack. */
enum { SUBTILE = 16 };

typedef struct {
  int count;
  const request *item;
  fc_status *status;
} subtile;

static inline subtile batch_subtile(tile *t, int start) {
  return (subtile){t->count - start < SUBTILE ? t->count - start : SUBTILE, t->item + start,
                   t->status + start};
}

static inline fc_status batch_by_subtiles(tile *t, void (*function)(const subtile *s)) {
  for (int start = 0; start < t->count; start += SUBTILE) {
    const subtile s = batch_subtile(t, start);
    function(&s);
  }
  return FC_STATUS_OK;
}

/* Inverts up to SUBTILE values in place. Like element_invert, it maps 0 to 0. */
FC_NOINLINE void invert_each(element *values, int count) {
  element divisors[SUBTILE] = {0};
  element inverses[SUBTILE];
  for (int i = 0; i < count; i++) {
    divisors[i] = element_add(values[i], element_keep(ELEMENT_ONE, element_is_zero(values[i])));
  }
  invert_all(inverses, divisors, count);
  for (int i = 0; i < count; i++) {
    values[i] = element_keep(inverses[i], ~element_is_zero(values[i]));
  }
}

/* For decoding each item's `point`. */
FC_NOINLINE void decoding_inverses(element inverses[SUBTILE], const subtile *s) {
  for (int i = 0; i < s->count; i++) {
    inverses[i] = decode_divisor(s->item[i].point);
  }
  invert_each(inverses, s->count);
}

/* For encoding the points of the items that have not been refused. */
FC_NOINLINE void encoding_inverses(element inverses[SUBTILE], const point *points,
                                   const subtile *s) {
  for (int i = 0; i < s->count; i++) {
    inverses[i] = s->status[i] == FC_STATUS_OK ? points[i].t : ELEMENT_ONE;
  }
  invert_each(inverses, s->count);
}

/* Writes the results of the items that have not been refused. */
FC_NOINLINE void subtile_encode(const subtile *s, const point *points) {
  element inverses[SUBTILE];
  encoding_inverses(inverses, points, s);
  for (int i = 0; i < s->count; i++) {
    if (s->status[i] == FC_STATUS_OK) {
      point_encode_given(s->item[i].result, &points[i], inverses[i]);
    }
  }
}

/* `multiply_item` is given the inverse that decodes the item's point. */
FC_INLINE void subtile_multiply_by(const subtile *s,
                                   fc_status multiply_item(point *r, const request *rq,
                                                           element inverse)) {
  element inverses[SUBTILE];
  point points[SUBTILE];
  decoding_inverses(inverses, s);
  for (int i = 0; i < s->count; i++) {
    s->status[i] = multiply_item(&points[i], &s->item[i], inverses[i]);
  }
  subtile_encode(s, points);
}

FC_NOINLINE bool decode_addends_vartime(addend *r, const uint8_t *bytes, int count) {
  for (; count > 0; count -= SUBTILE) {
    const int taken = count < SUBTILE ? count : SUBTILE;
    element inverses[SUBTILE];
    for (int i = 0; i < taken; i++) {
      inverses[i] = decode_divisor(bytes + (size_t)i * POINT_BYTES);
    }
    invert_each(inverses, taken);
    for (int i = 0; i < taken; i++, bytes += POINT_BYTES) {
      decoded p;
      if (decode_point_given(&p, bytes, inverses[i]) != FC_STATUS_OK ||
          check_in_group(&p) != FC_STATUS_OK) {
        return false;
      }
      point_from_decoded(r++, &p);
    }
  }
  return true;
}

#endif
