/* Many multiplications at once: 2DT of width 3, as in multiply.h, but on affine points. A step
 * takes 10M in place of 13M, and all items share its two inversions.
 *
 * The argument of multiply.h holds here too: only the last step can meet equal or opposite
 * points. */
#ifndef FC_CURVE_GLS254_MULTIPLY_LANES_H
#define FC_CURVE_GLS254_MULTIPLY_LANES_H

#include "curve/gls254/affine_lanes.h"
#include "curve/gls254/multiply.h"

enum { MOST_VECTORS = FC_TILE_ITEMS / LANES };
_Static_assert(FC_TILE_ITEMS % LANES == 0, "a tile must fill its lanes");

/* One multiplication, outside the lanes. A half's digits are -3, -1, 1 and 3, written as 0 to 3. */
typedef struct {
  gf127 base[4]; /* the parts of x and of lambda */
  gf127 digits[2];
  ct_mask finite; /* false if the base is the neutral */
  uint8_t *output;
} lane_item;

/* The first four points are the table: P + psi(P), P + 3 psi(P), 3P + psi(P) and 3P + 3 psi(P). */
enum { SUM = 4, TERM, VECTOR_POINTS };

/* LANES multiplications. */
typedef struct {
  affine_lanes point[VECTOR_POINTS];
  gf127s digits[2];
  lane_mask vanishes; /* where the result is the neutral, which SUM cannot be */
} lane_vector;

typedef struct {
  lane_vector vector[MOST_VECTORS];
  gf127s norms[2 * MOST_VECTORS];
  gf127s inverses[2 * MOST_VECTORS];
  lane_item item[FC_TILE_ITEMS];
} lanes_workspace;

FC_INLINE int vectors_for(int items) {
  return (int)(((unsigned)items + LANES - 1) / LANES);
}

/* Packs the digits of recode_regular, two bits each: for a half k, they are the bits of |k|/2 with
 * bit 127 set, all flipped if k is negative. */
static inline void item_set_scalar(lane_item *item, const scalar *k) {
  half_scalar halves[2];
  decompose_in_halves(halves, k);
  for (int j = 0; j < 2; j++) {
    const uint64_t *size = halves[j].size.word;
    item->digits[j] = (gf127){size[0] >> 1 | size[1] << 63, size[1] >> 1 | UINT64_C(1) << 63} ^
                      halves[j].negative;
  }
}

/* The generator stands in for the neutral, which decodes to no point of order r. Only for points of
 * that order is it proved that no step divides by zero, which would spoil the inversion that all
 * lanes share. */
static inline void item_set_base(lane_item *item, const decoded *p, uint8_t *output) {
  const ct_mask neutral = decoded_is_neutral(p);
  const gf254 x = gf254_add(p->x, p->d);
  const gf254 lambda = gf254_square(gf254_add(p->w, GF254_U));
  const gf254 base[2] = {gf254_select(neutral, STAND_IN[0], x),
                         gf254_select(neutral, STAND_IN[1], lambda)};
  for (int i = 0; i < 4; i++) {
    item->base[i] = gf254_part(base[i / 2], i % 2);
  }
  item->finite = ~neutral;
  item->output = output;
}

/* Loads the digits, and P into one of the points. It leaves P's lambda as the y of TERM. Spare lanes
 * repeat an item. */
FC_NOINLINE void vector_load(lane_vector *s, int place, const lane_item *items, int count) {
  affine_lanes *p = &s->point[place];
  gf254s *lambda = &s->point[TERM].y;
  gf127s *const targets[6] = {&p->x.v0,    &p->x.v1,      &lambda->v0,
                              &lambda->v1, &s->digits[0], &s->digits[1]};
  for (int part = 0; part < 6; part++) {
    gf127 values[LANES];
    for (int lane = 0; lane < LANES; lane++) {
      const lane_item *item = &items[lane < count ? lane : 0];
      values[lane] = part < 4 ? item->base[part] : item->digits[part - 4];
    }
    gf127s_load(targets[part], values);
  }
  gf254s_add(&p->y, &p->x, lambda);
  gf254s_mul(&p->y, &p->y, &p->x);
}

/* Leaves P in SUM, psi(P) in TERM and 2P in the table's last place. */
static inline void vector_start(lane_vector *s, const lane_item *items, int count) {
  vector_load(s, SUM, items, count);
  lanes_double(&s->point[3], &s->point[SUM].x, &s->point[TERM].y);
  s->point[TERM] = s->point[SUM];
  lanes_psi_if(&s->point[TERM], ~(lane_mask){0});
}

/* Sets one point of every vector to the sum of two. */
FC_NOINLINE void vectors_add(lanes_workspace *w, int count, int r, int p, int q, bool any) {
  for (int i = 0; i < count; i++) {
    lanes_add_start(&w->norms[i], &w->vector[i].point[p], &w->vector[i].point[q], any);
  }
  gf127s_invert_many(w->inverses, w->norms, count);
  for (int i = 0; i < count; i++) {
    affine_lanes *points = w->vector[i].point;
    lanes_add_finish(&points[r], &points[p], &points[q], &w->inverses[i], any);
  }
}

/* Adds any point to every SUM, even its opposite. */
FC_NOINLINE void vectors_add_last(lanes_workspace *w, int count, int q) {
  for (int i = 0; i < count; i++) {
    lane_vector *s = &w->vector[i];
    s->vanishes = gf254s_equal(&s->point[SUM].x, &s->point[q].x) &
                  ~gf254s_equal(&s->point[SUM].y, &s->point[q].y);
  }
  vectors_add(w, count, SUM, SUM, q, true);
}

static inline void vectors_tabulate(lanes_workspace *w, int count) {
  vectors_add(w, count, 0, SUM, TERM, false);
  for (int i = 0; i < count; i++) {
    affine_lanes *points = w->vector[i].point;
    points[TERM] = points[SUM] = points[3];
    lanes_psi_if(&points[TERM], ~(lane_mask){0});
  }
  vectors_add(w, count, 1, 0, TERM, false);
  vectors_add(w, count, 2, 0, SUM, false);
  vectors_add(w, count, 3, 1, SUM, false);
}

/* select_2d, for each lane's digits at a position. */
LANES_FUNCTION void vector_look_up(affine_lanes *r, const lane_vector *s, int position) {
  const lane_mask a_positive = gf127s_bit(&s->digits[0], 2 * position + 1);
  const lane_mask b_positive = gf127s_bit(&s->digits[1], 2 * position + 1);
  const lane_mask a_is_one = gf127s_bit(&s->digits[0], 2 * position) ^ a_positive;
  const lane_mask b_is_one = gf127s_bit(&s->digits[1], 2 * position) ^ b_positive;
  const lane_mask differ = a_positive ^ b_positive;
  const lane_mask swap = differ & (a_is_one ^ b_is_one);
  const affine_lanes *table = s->point;
  gf254s_select_of_four(&r->x, a_is_one ^ swap, b_is_one ^ swap, &table[0].x, &table[1].x,
                        &table[2].x, &table[3].x);
  gf254s_select_of_four(&r->y, a_is_one ^ swap, b_is_one ^ swap, &table[0].y, &table[1].y,
                        &table[2].y, &table[3].y);
  lanes_psi_if(r, differ);
  lanes_negate_if(r, ~b_positive);
}

/* Quadruples every SUM, and looks up the TERM to add to it. */
FC_NOINLINE void vectors_quadruple(lanes_workspace *w, int count, int position) {
  for (int i = 0; i < count; i++) {
    lanes_quadruple_start(&w->norms[2 * i], &w->vector[i].point[SUM]);
  }
  gf127s_invert_many(w->inverses, w->norms, 2 * count);
  for (int i = 0; i < count; i++) {
    lane_vector *s = &w->vector[i];
    lanes_quadruple_finish(&s->point[SUM], &w->inverses[2 * i]);
    vector_look_up(&s->point[TERM], s, position);
  }
}

/* Writes each SUM to its item's output. Its w is the root of lambda + u^2, or 0 for the neutral. */
FC_NOINLINE void vectors_encode(lanes_workspace *w, int items) {
  const int count = vectors_for(items);
  for (int i = 0; i < count; i++) {
    gf254s_norm(&w->norms[i], &w->vector[i].point[SUM].x);
  }
  gf127s_invert_many(w->inverses, w->norms, count);
  for (int i = 0; i < count; i++) {
    gf254s square;
    gf127 values[2][LANES];
    lanes_lambda(&square, &w->vector[i].point[SUM], &w->inverses[i]);
    for (int part = 0; part < 2; part++) {
      gf127s *v = part ? &square.v1 : &square.v0;
      gf127s_add_word(v, 1);
      gf127s_add_if(v, v, v, w->vector[i].vanishes);
      gf127s_store(values[part], v);
    }
    for (int lane = 0; lane < LANES && i * LANES + lane < items; lane++) {
      const lane_item *item = &w->item[i * LANES + lane];
      const gf254 root = gf254_root(gf254_from_parts(values[0][lane], values[1][lane]));
      gf254_encode(item->output, gf254_keep(root, item->finite));
    }
  }
}

/* Leaves the products of the first `items` items in SUM. There is one item at least. */
FC_NOINLINE void vectors_multiply(lanes_workspace *w, int items, int digits) {
  const int count = vectors_for(items);
  for (int i = 0; i < count; i++) {
    vector_start(&w->vector[i], &w->item[i * LANES], items - i * LANES);
  }
  vectors_tabulate(w, count);
  for (int i = 0; i < count; i++) {
    vector_look_up(&w->vector[i].point[SUM], &w->vector[i], digits - 1);
  }
  for (int position = digits - 2; position > 0; position--) {
    vectors_quadruple(w, count, position);
    vectors_add(w, count, SUM, SUM, TERM, false);
  }
  vectors_quadruple(w, count, 0);
  vectors_add_last(w, count, TERM);
}

#endif
