/* The steps that multiplications repeat, for bench/avx512.js. Each is inlined and unrolled whole. */
#include "base/compiler.h"
#undef FC_NOINLINE
#define FC_NOINLINE FC_INLINE
#include "base/target.h"

FC_TARGET_BEGIN
#if CURVE_IS(gls254)
#include "curve/gls254/base_lanes.h"

/* A value's share of an inversion is three products. */
FC_INLINE void share_inversion(gf127s *inverse, gf127s *norm, gf127s *running) {
  gf127s_mul(&running[1], &running[0], norm);
  gf127s_mul(inverse, &running[2], &running[3]);
  gf127s_mul(&running[2], &running[2], &running[4]);
}

FC_INLINE void add_term(lane_vector *s, gf127s *work) {
  lanes_add_start(&work[0], &s->point[SUM], &s->point[TERM], false);
  share_inversion(&work[1], &work[0], &work[4]);
  lanes_add_finish(&s->point[SUM], &s->point[SUM], &s->point[TERM], &work[1], false);
}

void any_point(lane_vector *s, gf127s *work) {
  lanes_quadruple_start(work, &s->point[SUM]);
  share_inversion(&work[2], &work[0], &work[4]);
  share_inversion(&work[3], &work[1], &work[4]);
  lanes_quadruple_finish(&s->point[SUM], &work[2]);
  vector_look_up(&s->point[TERM], s, 1);
  add_term(s, work);
}

void generator(lane_vector *s, gf127s *work, const fixed_addend *table, const column *digits) {
  window_scan(&s->point[TERM], table, digits);
  add_term(s, work);
}
#else
#include "curve/edwards/curve.h"

void any_point(point *p, const addend *table, const lane_column *c) {
  addend entry;
  addend_select(&entry, table, 8, c->index, c->negative);
  point_double(p, p);
  point_add(p, p, &entry);
}

#ifdef FC_LANES
void generator(point *p, const stored_addend *table, const lane_column *c) {
  fixed_addend entry;
  stored_addend_select(&entry, table, c->index, c->negative);
  point_add_fixed(p, p, &entry);
}
#endif
#endif
FC_TARGET_END
