/* Variable-base multiplication by GLV-SAC, over any four-dimensional decomposition. */
#ifndef FC_CURVE_SAC_H
#define FC_CURVE_SAC_H

#include "curve/multiples.h"
#include "scalar/recode.h"

/* The sum of parts[j]*images[j], where parts[0] is odd. */
FC_NOINLINE void multiply_sac(point *r, const point images[4], const uint64_t parts[4]) {
  addend table[8];
  addend entry;
  column columns[SAC_COLUMNS];
  recode_sac(columns, parts);
  subset_sums(table, images, 4);
  point_set_neutral(r);
  for (int i = SAC_COLUMNS - 1; i >= 0; i--) {
    addend_select(&entry, table, 8, columns[i].index, columns[i].negative);
    if (i < SAC_COLUMNS - 1) {
      point_double(r, r);
    }
    point_add(r, r, &entry);
  }
}

#endif
