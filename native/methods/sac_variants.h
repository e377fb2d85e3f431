/* GLV-SAC for two sub-scalars with a window, and for four as two pairs (Faz-Hernandez, Longa and
 * Sanchez, section 3.2). */
#ifndef FC_METHODS_SAC_VARIANTS_H
#define FC_METHODS_SAC_VARIANTS_H

#include "curve/glv.h"

/* parts[0]*P + parts[1]*Q, two columns at a time, for an even `count`.
 *
 * With the sign of the upper column taken out, a window is 3P + (2e + f)Q if the columns' signs
 * agree, and P + (2e - f)Q if not, where e and f are the upper and lower digit of parts[1]. */
FC_NOINLINE void multiply_sac_windowed(point *r, const point *p, const point *q,
                                       const sub_scalar parts[2], int count) {
  addend table[8];
  addend entry;
  column columns[128];
  point terms[3] = {*p, *q};
  recode_sac(columns, count, parts, 2);
  point_double(&terms[2], q);
  point_negate(&terms[1]);
  subset_sums(table, terms, 3);
  point_double(&terms[0], p);
  point_add(&terms[0], &terms[0], &table[0]);
  terms[1] = *q;
  subset_sums(table + 4, terms, 3);

  point_set_neutral(r);
  for (int i = count - 2; i >= 0; i -= 2) {
    const column lower = columns[i];
    const column upper = columns[i + 1];
    const uint32_t agree = 1U ^ lower.negative ^ upper.negative;
    addend_select(&entry, table, 8, lower.index | (uint32_t)upper.index << 1 | agree << 2,
                  upper.negative);
    point_double_times(r, i < count - 2 ? 2 : 0);
    point_add(r, r, &entry);
  }
}

/* The sum of parts[j]*P_j, for signed parts of 64 bits of which the first is odd. Each pair has its
 * own signs, and a table of P_0 and P_0 + P_1, or of P_2 and P_2 + P_3. parts[2] gives the second
 * pair's signs, so it is made odd. If that added P_2, it is subtracted at the end. */
FC_NOINLINE void multiply_sac_partitioned(point *r, addend tables[2][2],
                                          const sub_scalar parts[4]) {
  enum { COUNT = 65 };
  const sub_scalar second[2] = {{{parts[2].word[0] | 1, parts[2].word[1]}}, parts[3]};
  addend entry;
  column columns[2][COUNT];
  recode_sac(columns[0], COUNT, parts, 2);
  recode_sac(columns[1], COUNT, second, 2);

  point_set_neutral(r);
  addend corrections[2] = {tables[1][0]};
  addend_from_point(&corrections[1], r);
  for (int i = COUNT - 1; i >= 0; i--) {
    point_double_times(r, i < COUNT - 1);
    for (int pair = 0; pair < 2; pair++) {
      addend_select(&entry, tables[pair], 2, columns[pair][i].index, columns[pair][i].negative);
      point_add(r, r, &entry);
    }
  }
  addend_select(&entry, corrections, 2, parts[2].word[0] & 1, 1);
  point_add(r, r, &entry);
}

#endif
