/* fixed_base.h's multiplication on FourQ and Ted127: the comb, with one inversion for a tile. */
#ifndef FC_PROTOCOL_EDWARDS_BASE_H
#define FC_PROTOCOL_EDWARDS_BASE_H

#include "curve/curve.h"
#include "protocol/edwards_tile.h"

#ifdef FC_LANES_ENTRY
#include "curve/edwards/flat_tables.h"

FC_NOINLINE void multiply_base_tile(tile *t, const scalar k[]) {
  column columns[FC_TILE_ITEMS][COMB_COLUMNS];
  work w;
  work_start(&w, t, WORK_BASE);
  for (int i = 0; i < t->count; i++) {
    comb_recode(columns[i], &k[i], GENERATOR_COMB_SHAPE);
    w.item[i].columns = columns[i];
  }
  w.generator_table = flat_generator_comb();
  work_through(&w);
}
#else
FC_NOINLINE void multiply_base_tile(tile *t, const scalar k[]) {
  projective products[FC_TILE_ITEMS];
  work w;
  work_start(&w, t, WORK_BASE);
  for (int i = 0; i < t->count; i++) {
    point p;
    multiply_comb(&p, &k[i]);
    point_to_projective(&products[i], &p);
  }
  encode_many(&w, products);
}
#endif

#endif
