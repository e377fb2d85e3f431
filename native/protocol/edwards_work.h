/* Does the point arithmetic of a tile on an Edwards curve, in as many lanes as the unit has. */
#ifndef FC_PROTOCOL_EDWARDS_WORK_H
#define FC_PROTOCOL_EDWARDS_WORK_H

#include "curve/sac.h"
#include "protocol/edwards_keys.h"
#include "protocol/encode_many.h"

/* The items that share a vector. */
typedef struct {
  const work *work;
  const uint8_t *input[LANE_COUNT];
  const column *columns[LANE_COUNT];
  const column *digits[LANE_COUNT];
  fc_status status[LANE_COUNT];
} lane_items;

/* Gives the point that is to be multiplied. */
FC_NOINLINE void load_base(point *r, lane_items *items) {
  const work_kind kind = items->work->kind;
  if (kind == WORK_DECODE || kind == WORK_MULTIPLY || kind == WORK_MULTIPLY_CLEARED) {
    affine a;
    decode_compressed(&a, items->status, items->input);
    point_from_affine(r, &a);
    if (kind != WORK_MULTIPLY_CLEARED) {
      refuse_unless(items->status, affine_in_group(&a), FC_STATUS_NOT_IN_GROUP);
    } else {
      point_into_group(r);
    }
    return;
  }
  /* SchnorrQ's equation has no cofactor. */
  const key_use use = kind == WORK_VERIFY_VARTIME ? KEY_AS_IT_IS : KEY_INTO_GROUP;
  load_keys(r, use, items->status, items->input, kind == WORK_EXCHANGE_UNCOMPRESSED);
}

FC_NOINLINE void tabulate(addend table[8], const point *p) {
  point images[4];
  endomorphism_images(images, p);
  subset_sums(table, images, 4);
}

#ifdef FC_LANES
/* Like sac_evaluate, but adds a multiple of the generator. No digit of that scalar is zero, so all
 * lanes add at the same steps. The digit at bit 64j + i is added in column i, from the table of
 * 2^(64j) G. */
FC_NOINLINE void evaluate_with_generator_vartime(point *r, const addend table[8],
                                                 const lane_column *columns,
                                                 const lane_items *items) {
  const stored_addend *multiples = items->work->generator_multiples;
  addend entry;
  point_set_neutral(r);
  for (int i = WORK_COLUMNS - 1; i >= 0; i--) {
    addend_select(&entry, table, 8, columns[i].index, columns[i].negative);
    point_double_times(r, i < WORK_COLUMNS - 1);
    point_add(r, r, &entry);
    for (int j = 0; j < 4 && i < 64; j++) {
      const int place = (64 * j + i) / WORK_DIGIT_BITS;
      if (place * WORK_DIGIT_BITS == 64 * j + i && place < WORK_DIGITS) {
        addend_gather_vartime(&entry, multiples + (size_t)j * GENERATOR_ENTRIES, items->digits,
                              place);
        point_add(r, r, &entry);
      }
    }
  }
}
#endif

FC_NOINLINE void multiply_items(point *r, lane_items *items) {
  addend table[8];
  lane_column columns[WORK_COLUMNS];
  for (int lane = 0; lane < LANE_COUNT; lane++) {
    for (int i = 0; i < WORK_COLUMNS; i++) {
      LANE(columns[i].index, lane) = items->columns[lane][i].index;
      LANE(columns[i].negative, lane) = items->columns[lane][i].negative;
    }
  }
  load_base(r, items);
  tabulate(table, r);
#ifdef FC_LANES
  if (items->work->kind == WORK_VERIFY_VARTIME) {
    evaluate_with_generator_vartime(r, table, columns, items);
    return;
  }
#endif
  sac_evaluate(r, table, columns, WORK_COLUMNS);
}

static inline void work_item_points(point *r, lane_items *items) {
#if CURVE_IS(fourq)
  if (items->work->kind == WORK_HASH) {
    lanes_from_uniform(r, items->input);
    return;
  }
#endif
  if (items->work->kind == WORK_DECODE) {
    load_base(r, items);
  } else {
    multiply_items(r, items);
  }
}

/* Only a kernel with lanes takes WORK_VERIFY_VARTIME: without them, a wNAF is faster. */
FC_NOINLINE void work_through(work *w) {
  projective results[WORK_MOST_ITEMS / LANE_COUNT];
  for (int start = 0; start < w->count; start += LANE_COUNT) {
    lane_items items = {.work = w};
    point p;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
      const int i = item_at(w, start, lane);
      items.input[lane] = w->item[i].input;
      items.columns[lane] = w->item[i].columns;
      items.digits[lane] = w->item[i].digits;
      items.status[lane] = w->status[i];
    }
    work_item_points(&p, &items);
    point_to_projective(&results[start / LANE_COUNT], &p);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
      w->status[item_at(w, start, lane)] = items.status[lane];
    }
  }
  encode_many(w, results);
}

#ifdef FC_LANES
void FC_LANES_ENTRY(work *w);
void FC_LANES_ENTRY(work *w) {
  work_through(w);
}
#endif

#endif
