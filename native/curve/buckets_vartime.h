/* A sum of many products k*P by Pippenger's method, for public data.
 *
 * Each scalar is cut into windows of `width` bits, with a signed digit for each. A window has a
 * *bucket* for every size of digit, which sums the points that have it. So a term costs one addition
 * a window, and the buckets are weighed by their digits only once, at the end. */
#ifndef FC_CURVE_BUCKETS_VARTIME_H
#define FC_CURVE_BUCKETS_VARTIME_H

#include "curve/multiples.h"
#include "scalar/recode.h"

/* The windows' buckets lie one after another, the lowest window's first. */
typedef struct {
  point *bucket;
  int width, each, windows;
} buckets;

/* The shape for about 2^log_terms terms, in at most `room` bytes. A wider window saves additions for
 * each term, and has more buckets to weigh. */
FC_NOINLINE buckets buckets_shape_vartime(point *memory, size_t room, int log_terms) {
  buckets b = {memory, log_terms < 3 ? 3 : log_terms < 16 ? 1 + (3 * log_terms >> 2) : 12, 0, 0};
  do {
    b.width--;
    b.each = 1 << (b.width - 1);
    /* The top window ends in a zero bit, so its digit is not negative. */
    for (b.windows = 1; b.windows * b.width <= ORDER_BITS; b.windows++) {
    }
  } while (sizeof(point) * (size_t)(b.windows * b.each) > room);
  return b;
}

static inline void buckets_empty_vartime(const buckets *b) {
  point_set_neutral(b->bucket);
  for (int i = 1; i < b->windows * b->each; i++) {
    b->bucket[i] = b->bucket[0];
  }
}

/* A window's top bit counts as negative, and the next window makes up for that. */
FC_INLINE int window_digit_vartime(const scalar *k, int start, int width) {
  const int bits = (int)scalar_bits(k, start, width);
  const int carry = start > 0 ? (int)scalar_bits(k, start - 1, 1) : 0;
  return bits + carry - (bits >> (width - 1) << width);
}

/* For reduced scalars. It takes one window at a time, whose buckets then stay in the cache. */
FC_NOINLINE void buckets_fill_vartime(const buckets *b, const scalar *k, const addend *p,
                                      int count) {
  for (int window = 0; window < b->windows; window++) {
    for (int i = 0; i < count; i++) {
      const int digit = window_digit_vartime(&k[i], window * b->width, b->width);
      if (digit != 0) {
        point *bucket = &b->bucket[window * b->each + __builtin_abs(digit) - 1];
        addend negative;
        if (digit < 0) {
          addend_negate(&negative, &p[i]);
        }
        point_add(bucket, bucket, digit < 0 ? &negative : &p[i]);
      }
    }
  }
}

/* The bucket of the digit d is in d of a window's running sums. */
FC_NOINLINE void buckets_total_vartime(point *r, const buckets *b) {
  const point *bucket = &b->bucket[b->windows * b->each];
  point_set_neutral(r);
  for (int window = 0; window < b->windows; window++) {
    point running = *--bucket;
    point_double_times(r, b->width);
    point_add_point(r, r, &running);
    for (int i = 1; i < b->each; i++) {
      point_add_point(&running, &running, --bucket);
      point_add_point(r, r, &running);
    }
  }
}

#endif
