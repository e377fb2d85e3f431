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
  const bool clears = kind == WORK_INTO_GROUP || kind == WORK_MULTIPLY_CLEARED;
  if (clears || kind == WORK_DECODE || kind == WORK_MULTIPLY) {
    affine a;
    decode_compressed(&a, items->status, items->input);
    point_from_affine(r, &a);
    if (clears) {
      point_into_group(r);
    } else {
      refuse_unless(items->status, affine_in_group(&a), FC_STATUS_NOT_IN_GROUP);
    }
    return;
  }
  /* SchnorrQ's equation has no cofactor. */
  const key_use use =
      CURVE_IS(fourq) && kind == WORK_VERIFY_VARTIME ? KEY_AS_IT_IS : KEY_INTO_GROUP;
  load_keys(r, use, items->status, items->input,
            CURVE_IS(fourq) && kind == WORK_EXCHANGE_UNCOMPRESSED);
}

FC_NOINLINE void tabulate(addend table[8], const point *p) {
  point images[4];
  endomorphism_images(images, p);
  subset_sums(table, images, 4);
}

FC_NOINLINE void load_columns(lane_column *columns, const lane_items *items, int count) {
  for (int lane = 0; lane < LANE_COUNT; lane++) {
    for (int i = 0; i < count; i++) {
      LANE(columns[i].index, lane) = items->columns[lane][i].index;
      LANE(columns[i].negative, lane) = items->columns[lane][i].negative;
    }
  }
}

#ifdef FC_LANES
/* The loop of curve/comb_shape.h. */
static inline void evaluate_comb(point *r, const lane_items *items) {
  const stored_addend *tables = items->work->generator_table;
  lane_column columns[COMB_COLUMNS];
  fixed_addend entry;
  load_columns(columns, items, COMB_COLUMNS);
  point_set_neutral(r);
  for (int i = COMB_SPACING - 1; i >= 0; i--) {
    for (int t = 0; t < COMB_TABLES; t++) {
      const lane_column *c = &columns[t * COMB_SPACING + i];
      stored_addend_select(&entry, tables + (size_t)t * STORED_ENTRIES, c->index, c->negative);
      point_add_fixed(r, r, &entry);
    }
    point_double_times(r, i > 0);
  }
}

/* Like sac_evaluate, but adds a multiple of the generator. No digit of that scalar is zero, so all
 * lanes add at the same steps. The digit at bit 64j + i is added in column i, from the table of
 * 2^(64j) G. */
FC_NOINLINE void evaluate_with_generator_vartime(point *r, const addend table[8],
                                                 const lane_column *columns,
                                                 const lane_items *items) {
  const stored_addend *multiples = items->work->generator_table;
  addend entry;
  point_set_neutral(r);
  for (int i = WORK_COLUMNS - 1; i >= 0; i--) {
    addend_select(&entry, table, 8, columns[i].index, columns[i].negative);
    point_double_times(r, i < WORK_COLUMNS - 1);
    point_add(r, r, &entry);
    for (int j = 0; j < 4 && i < 64; j++) {
      const int place = (64 * j + i) / WORK_DIGIT_BITS;
      if (place * WORK_DIGIT_BITS == 64 * j + i && place < WORK_DIGITS) {
        stored_addend_gather_vartime(&entry.scaled, multiples + (size_t)j * GENERATOR_ENTRIES,
                                     items->digits, place);
        point_add_fixed(r, r, &entry.scaled);
      }
    }
  }
}
#endif

FC_NOINLINE void multiply_items(point *r, lane_items *items) {
  addend table[8];
  lane_column columns[WORK_COLUMNS];
  load_columns(columns, items, WORK_COLUMNS);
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
#ifdef FC_LANES
  if (items->work->kind == WORK_BASE) {
    evaluate_comb(r, items);
    return;
  }
#endif
  if (items->work->kind == WORK_DECODE || items->work->kind == WORK_INTO_GROUP) {
    load_base(r, items);
  } else {
    multiply_items(r, items);
  }
}

/* Only a kernel with lanes takes WORK_BASE and WORK_VERIFY_VARTIME. */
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
