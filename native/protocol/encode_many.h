/* Encodes many points with one inversion. */
#ifndef FC_PROTOCOL_ENCODE_MANY_H
#define FC_PROTOCOL_ENCODE_MANY_H

#include "curve/edwards/encoding.h"
#include "field/invert_many.h"
#include "protocol/work_items.h"

DEFINE_INVERT_MANY(fp2_invert_many, fp2, fp2_mul, fp2_invert)

/* The item in a lane. Lanes past the last item repeat it. */
FC_INLINE int item_at(const work *w, int start, int lane) {
  return start + lane < w->count ? start + lane : w->count - 1;
}

/* One point for every LANE_COUNT items. A refused item may have any Z, even zero. */
FC_NOINLINE void encode_many(const work *w, const projective *points) {
  fp2 z[WORK_MOST_ITEMS / LANE_COUNT];
  fp2 inverses[WORK_MOST_ITEMS / LANE_COUNT];
  int count = 0;
  do {
    fp2_select(&z[count], fp2_is_zero(&points[count].z), &FP2_ONE, &points[count].z);
  } while (++count * LANE_COUNT < w->count);
  fp2_invert_many(inverses, z, count);
  for (int i = 0; i < count; i++) {
    uint8_t *outputs[LANE_COUNT];
    affine a;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
      outputs[lane] = w->item[item_at(w, i * LANE_COUNT, lane)].output;
    }
    fp2_mul(&a.x, &points[i].x, &inverses[i]);
    fp2_mul(&a.y, &points[i].y, &inverses[i]);
    affine_encode(outputs, &a);
    if (w->kind == WORK_DECODE) {
      lane_word words[4];
      fp2_to_words(words, &a.x);
      store_words(outputs, POINT_BYTES, words);
    }
  }
}

#endif
