/* Many multiples of the generator at once, on affine points, with no doublings.
 *
 * An odd scalar has WINDOWS regular digits, and each has a table of its own. Before digit j, the sum
 * is an odd multiple of G below 32^j in size, and the term is an even one of at least that size. So
 * neither their sum nor their difference is zero, and up to the last digit both are below the order:
 * only the last addition can meet equal or opposite points. */
#ifndef FC_CURVE_GLS254_BASE_LANES_H
#define FC_CURVE_GLS254_BASE_LANES_H

#include "curve/comb.h"
#include "curve/gls254/multiply_lanes.h"

#if KERNEL_IS(simd128)
#include "curve/gls254/lazy_windows.h"
#endif

_Static_assert(WINDOW_BITS *(WINDOWS - 1) < ORDER_BITS && WINDOW_BITS * WINDOWS > ORDER_BITS,
               "the last digit, and no other, must reach the order");

/* The odd multiples of 32^j G, for each j. An entry's two fields are x and y of affine_lanes.h, and
 * are negated as a fixed_addend's are. */
static const fixed_addend *generator_windows(void);

typedef void window_lookup(affine_lanes *r, const fixed_addend *table, const column digits[LANES]);

/* Finds each lane's entry by itself, and then turns the entries into lanes. */
FC_INLINE void window_look_up_each(comb_lookup *lookup, affine_lanes *r, const fixed_addend *table,
                                   const column digits[LANES]) {
  gf127s *const targets[4] = {&r->x.v0, &r->x.v1, &r->y.v0, &r->y.v1};
  gf127 values[4][LANES];
  for (int lane = 0; lane < LANES; lane++) {
    fixed_addend entry;
    lookup(&entry, table, WINDOW_ENTRIES, digits[lane]);
    FC_UNROLL
    for (int part = 0; part < 4; part++) {
      values[part][lane] = gf254_part(part < 2 ? entry.x : entry.s, part % 2);
    }
  }
  FC_UNROLL_NATIVE
  for (int part = 0; part < 4; part++) {
    gf127s_load(targets[part], values[part]);
  }
}

FC_INLINE void window_index_vartime(affine_lanes *r, const fixed_addend *table,
                                    const column digits[LANES]) {
  window_look_up_each(comb_index_vartime, r, table, digits);
}

#ifdef LANE_BITS
/* Offers every word of the table to all lanes at once. */
FC_INLINE void window_scan(affine_lanes *r, const fixed_addend *table, const column digits[LANES]) {
  /* Kernels store an element's four words in different orders. This names the word at each place. */
  const union {
    gf254 element;
    uint64_t word[4];
  } order = {GF254_CONSTANT(0, 1, 2, 3)};
  lane_words index = {0};
  lane_words negative = {0};
  lane_words found[8] = {0};
  FC_UNROLL
  for (int place = 0; place < LANES; place++) {
    lane_words here = {0};
    here[place] = ~UINT64_C(0);
    index |= here & digits[lane_at(place)].index;
    negative |= here & digits[lane_at(place)].negative;
  }
  for (int i = 0; i < WINDOW_ENTRIES; i++, index -= 1) {
    lane_mask mask = (lane_mask)(index == 0);
    CT_HIDE(mask);
    FC_UNROLL
    for (size_t j = 0; j < 8; j++) {
      uint64_t word;
      copy_bytes(&word, (const uint8_t *)&table[i] + sizeof word * j, sizeof word);
      found[j / 4 * 4 + order.word[j % 4]] |= mask & word;
    }
  }
  r->x = (gf254s){{found[0], found[1]}, {found[2], found[3]}};
  r->y = (gf254s){{found[4], found[5]}, {found[6], found[7]}};
  lanes_negate_if(r, gf127s_bit(&(gf127s){negative, negative}, 0));
}
#else
FC_INLINE void window_scan(affine_lanes *r, const fixed_addend *table, const column digits[LANES]) {
  window_look_up_each(comb_scan, r, table, digits);
}
#endif

/* Leaves the multiples in SUM. */
FC_INLINE void vectors_multiply_base(window_lookup *lookup, lanes_workspace *w, const scalar odd[],
                                     int items) {
  const int count = vectors_for(items);
  const fixed_addend *table = generator_windows();
  for (int j = 0; j < WINDOWS; j++, table += WINDOW_ENTRIES) {
    for (int i = 0; i < count; i++) {
      column digits[LANES];
      FC_UNROLL_NATIVE
      for (int lane = 0; lane < LANES; lane++) {
        const scalar *k = &odd[i * LANES + lane < items ? i * LANES + lane : 0];
        digits[lane] = regular_digit(k, 0, WINDOW_BITS + 1, j, WINDOWS);
      }
      lookup(&w->vector[i].point[j == 0 ? SUM : TERM], table, digits);
    }
    if (j == WINDOWS - 1) {
      vectors_add_last(w, count, TERM);
    } else if (j > 0) {
      vectors_add(w, count, SUM, SUM, TERM, false);
    }
  }
}

/* Of each item, this reads only `output` and `finite`. */
FC_NOINLINE void multiply_base_lanes(lanes_workspace *w, const scalar odd[], int items) {
  vectors_multiply_base(window_scan, w, odd, items);
  vectors_encode(w, items);
}

enum { CHALLENGE_DIGITS = 32, IS_EVEN_BIT = 64 };

/* Like item_set_scalar, for -(c0 + c1 mu). An even word is raised by one, and marked. */
static inline void item_set_challenge(lane_item *item, const uint64_t c[2]) {
  for (int j = 0; j < 2; j++) {
    item->digits[j] = (gf127){~(c[j] >> 1 | UINT64_C(1) << 63), ~c[j] & 1};
  }
}

/* s*G - (c0 + c1 mu)*P, where neither term is the neutral. `odd` has s, or s plus the order.
 *
 * The halves are too short to meet an exception while they are odd. So the two terms are made apart,
 * since whoever knows P's logarithm could make them meet at any step. */
FC_NOINLINE void double_multiply_lanes_vartime(lanes_workspace *w, const scalar odd[], int items) {
  enum { VARIABLE, BASE };
  const int count = vectors_for(items);
  vectors_multiply(w, items, CHALLENGE_DIGITS);
  for (int i = 0; i < count; i++) {
    lane_vector *s = &w->vector[i];
    vector_load(s, BASE, &w->item[i * LANES], items - i * LANES);
    s->point[VARIABLE] = s->point[SUM];
  }
  for (int j = 0; j < 2; j++) { /* takes back what made a half odd: P, and then psi(P) */
    vectors_add(w, count, SUM, VARIABLE, BASE, true);
    for (int i = 0; i < count; i++) {
      affine_lanes *p = w->vector[i].point;
      const lane_mask is_even = gf127s_bit(&w->vector[i].digits[j], IS_EVEN_BIT);
      gf254s_select(&p[VARIABLE].x, is_even, &p[SUM].x, &p[VARIABLE].x);
      gf254s_select(&p[VARIABLE].y, is_even, &p[SUM].y, &p[VARIABLE].y);
      lanes_psi_if(&p[BASE], ~(lane_mask){0});
    }
  }
  vectors_multiply_base(window_index_vartime, w, odd, items);
  vectors_add_last(w, count, VARIABLE);
  vectors_encode(w, items);
}

#endif
