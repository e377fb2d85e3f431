/* Longa and Sica's protected multiplication in four dimensions, against which GLV-SAC is measured.
 * Each sub-scalar has regular digits of width 5, and a table of its own. */
#ifndef FC_METHODS_REGULAR_WINDOW_H
#define FC_METHODS_REGULAR_WINDOW_H

#include "curve/multiples.h"
#include "scalar/recode.h"

enum { REGULAR_WIDTH = 5, REGULAR_ENTRIES = 8, REGULAR_DIGITS = 16 };

/* A table has the neutral, and then the odd multiples. */
typedef addend regular_tables[4][1 + REGULAR_ENTRIES];

/* The sum of parts[j]*images[j], for parts from 0 to 2^64 - 1. The digits are those of the next odd
 * number, so where a part is even, its image is subtracted at the end. It overwrites the images. */
FC_NOINLINE void multiply_regular_window(point *r, point images[4], const sub_scalar parts[4]) {
  regular_tables tables;
  addend entry;
  point_set_neutral(r);
  for (int j = 0; j < 4; j++) {
    addend_from_point(&tables[j][0], r);
    odd_multiples(&tables[j][1], &images[j], REGULAR_ENTRIES);
  }
  for (int i = REGULAR_DIGITS - 1; i >= 0; i--) {
    point_double_times(r, i < REGULAR_DIGITS - 1 ? REGULAR_WIDTH - 1 : 0);
    for (int j = 0; j < 4; j++) {
      const scalar part = {{parts[j].word[0]}};
      const column digit = regular_digit(&part, 0, REGULAR_WIDTH, i, REGULAR_DIGITS);
      addend_select(&entry, &tables[j][1], REGULAR_ENTRIES, digit.index, digit.negative);
      point_add(r, r, &entry);
    }
  }
  for (int j = 0; j < 4; j++) {
    addend_select(&entry, tables[j], 2, ~parts[j].word[0] & 1, 1);
    point_add(r, r, &entry);
  }
}

#endif
