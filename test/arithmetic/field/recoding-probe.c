/* The recodings and the loops over them, on a toy group in which a point is its weights on four
 * bases. Every value of the accumulator is recorded. The cases are those of recoding.test.js. */
#ifndef FC_UNIT
#define FC_UNIT FC_UNIT_ted127_methods_simd128()
#endif

#include "base/words.h"
#include "generated/abi.h"

/* What follows takes the place of that header. */
#define FC_CURVE_LAW_H

typedef struct {
  int32_t weight[4];
} point;
typedef point addend;
typedef point fixed_addend;

enum { MOST_STEPS = FC_SIZE_SLOT / sizeof(point) };

static point accumulator;
static point steps[MOST_STEPS];
static int step_count;

static void point_add(point *r, const point *p, const addend *q) {
  for (int j = 0; j < 4; j++) {
    r->weight[j] = p->weight[j] + q->weight[j];
  }
  if (r == &accumulator && step_count < MOST_STEPS) {
    steps[step_count++] = *r;
  }
}

static void addend_select(addend *r, const addend *table, uint32_t count, uint32_t index,
                          uint32_t negative) {
  if (index >= count) {
    __builtin_trap();
  }
  for (int j = 0; j < 4; j++) {
    r->weight[j] = negative ? -table[index].weight[j] : table[index].weight[j];
  }
}

#define point_set_neutral(r) (*(r) = (point){{0}})
#define point_set_generator(r) (*(r) = (point){{1}})
#define point_double(r, p) point_add(r, p, p)
#define point_add_fixed point_add
#define addend_from_point(r, p) (*(r) = *(p))
#define addend_negate(r, q) addend_select(r, q, 1, 0, 1)
#define fixed_addend_select addend_select
#define fixed_addends_from(r, q, count) copy_bytes(r, q, sizeof(addend) * (size_t)(count))

#include "curve/comb_tabulate.h"
#include "curve/ted127/decompose.h"
#include "methods/sac_variants.h"
#include "methods/ted127_halves.h"

DEFINE_LAZY_COMB(example_comb, 2, 2, 3)

enum { DECOMPOSE, DECOMPOSE_IN_TWO, RECODE_SAC, RECODE_MLSB, RUN_SAC, RUN_WINDOWED, RUN_COMB };

/* `secret` holds the scalar or sub-scalars, and `point` the counts of columns and of rows. */
fc_module fc_probe;
fc_status fc_probe(fc_scratch *s, uint32_t command) {
  static const point bases[4] = {{{1}}, {{0, 1}}, {{0, 0, 1}}, {{0, 0, 0, 1}}};
  sub_scalar parts[8];
  scalar k;
  column columns[128] = {{0}};
  const int count = s->point[0];
  const int rows = s->point[1];
  copy_bytes(parts, s->secret, sizeof parts);
  copy_bytes(&k, s->secret, sizeof k);
  zero_bytes(steps, sizeof steps);
  step_count = 0;
  switch (command) {
  case DECOMPOSE:
  case DECOMPOSE_IN_TWO:
    (command == DECOMPOSE ? decompose : decompose_in_two)(parts, &k);
    copy_bytes(s->result, parts, sizeof parts);
    return FC_STATUS_OK;
  case RECODE_SAC:
    recode_sac(columns, count, parts, rows);
    break;
  case RECODE_MLSB:
    recode_mlsb(columns, &k, rows, count);
    break;
  case RUN_SAC:
    multiply_sac(&accumulator, bases, parts, count);
    break;
  case RUN_WINDOWED:
    multiply_sac_windowed(&accumulator, &bases[0], &bases[1], parts, count);
    break;
  case RUN_COMB:
    comb_run(comb_scan, &accumulator, &k, example_comb(), (comb_shape){2, 2, 3});
    break;
  default:
    return FC_STATUS_BAD_COMMAND;
  }
  copy_bytes(s->result, command < RUN_SAC ? (const void *)columns : steps, FC_SIZE_SLOT);
  return FC_STATUS_OK;
}
