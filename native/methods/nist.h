/* The competing multiplications of B-233 or B-409. The variant is an fc_algorithm times 16, plus a
 * set of fc_switch. */
#ifndef FC_METHODS_NIST_H
#define FC_METHODS_NIST_H

#include "curve/nist/ladder.h"
#include "methods/nist_doubling_vartime.h"
#include "methods/pair.h"
#include "protocol/request.h"

/* Halving is the cheaper step, so it gets more of the digits. */
enum { PARALLEL_SPLIT = ORDER_BITS * 5 / 8 };

typedef struct {
  naf_sum part;
  bool kim_kim;
} naf_task;

FC_NOINLINE void doubling_task_vartime(void *task) {
  naf_task *own = task;
  sum_by_doubling_vartime(&own->part, own->kim_kim);
}

FC_NOINLINE void halving_task_vartime(void *task) {
  naf_task *own = task;
  sum_by_halving_vartime(&own->part, own->kim_kim ? kk_add_affine_vartime : ld_add_affine_vartime);
}

FC_NOINLINE void multiply_by_algorithm_vartime(uint32_t algorithm, switches sw, projective *r,
                                               const decoded *p, const scalar *k) {
  static const struct {
    int split;
    bool kim_kim;
  } forms[] = {
      [FC_ALGORITHM_KIM_KIM] = {0, true},
      [FC_ALGORITHM_LOPEZ_DAHAB] = {0, false},
      [FC_ALGORITHM_HALVE_AND_ADD] = {ORDER_BITS, true},
      [FC_ALGORITHM_HALVE_AND_ADD_LD] = {ORDER_BITS, false},
      [FC_ALGORITHM_PARALLEL] = {PARALLEL_SPLIT, true},
      [FC_ALGORITHM_PARALLEL_LD] = {PARALLEL_SPLIT, false},
  };
  const int split = forms[algorithm].split;
  int8_t digits[ORDER_BITS];
  naf_task doubling = {{sw, split, digits, p, INFINITE_POINT}, forms[algorithm].kim_kim};
  naf_task halving = doubling;
  recode_split_vartime(digits, k, split);
  if (split == 0) {
    doubling_task_vartime(&doubling);
  } else if (split == ORDER_BITS) {
    halving_task_vartime(&halving);
  } else {
    fc_run_pair((fc_task){halving_task_vartime, &halving},
                (fc_task){doubling_task_vartime, &doubling});
  }
  *r = doubling.part.sum;
  kk_add_vartime(r, &halving.part.sum);
}

/* The ladder is constant-time unless it uses the comb products. The other algorithms never are. */
FC_NOINLINE fc_status run_algorithm(const request *rq) {
  const uint32_t algorithm = rq->variant / 16U;
  const switches sw = rq->variant % 16U;
  decoded base;
  projective product = INFINITE_POINT;
  scalar k;
  point p;
  FC_TRY(decode_in_group(&base, rq->point));
  scalar_load_reduced(&k, rq->secret);
  if (algorithm == FC_ALGORITHM_LADDER) {
    multiply_ladder(sw, &product, &base, &k);
  } else if (!base.neutral) {
    multiply_by_algorithm_vartime(algorithm, sw, &product, &base, &k);
  }
  point_from_projective(&p, &product);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

static inline fc_status op_multiply(const request *rq) {
  const bool is_constant_time =
      rq->variant / 16U == FC_ALGORITHM_LADDER && !IS_ON(rq->variant, FC_SWITCH_COMB_VARTIME);
  return is_constant_time ? run_algorithm(rq) : FC_STATUS_BAD_COMMAND;
}

static inline fc_status op_multiply_vartime(const request *rq) {
  return rq->variant / 16U <= FC_ALGORITHM_PARALLEL_LD ? run_algorithm(rq) : FC_STATUS_BAD_COMMAND;
}

#endif
