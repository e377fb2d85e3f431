/* The target `kernels`: every kernel gives the reference's status and bytes. */
#ifndef FUZZ_KERNELS_H
#define FUZZ_KERNELS_H

#include "tally.h"

static void compare_calls(fc_op op) {
  call c;
  (void)take_call(&c, op);
  const call expected = run(&SUBJECT.cores[0], c);
  tally(op, expected.status);
  for (size_t k = 1; k < SUBJECT.core_count; k++) {
    const call actual = run(&SUBJECT.cores[k], c);
    require(same_outcome(&expected, &actual), "kernels agree on a call");
  }
}

static void compare_batches(fc_op op) {
  static batch b;
  static call expected[FC_BATCH_MOST_ITEMS];
  take_batch(&b, op);
  run_batch(&SUBJECT.cores[0], &b);
  for (size_t i = b.skipped; i < b.count; i++) {
    expected[i] = b.item[i];
    tally(op | FC_COMMAND_BATCH, expected[i].status);
  }
  for (size_t k = 1; k < SUBJECT.core_count; k++) {
    run_batch(&SUBJECT.cores[k], &b);
    for (size_t i = b.skipped; i < b.count; i++) {
      require(same_outcome(&expected[i], &b.item[i]), "kernels agree on a batch");
    }
  }
}

static void fuzz_kernels(void) {
  const uint8_t action = actions.list[take_below(actions.count)];
  (action & FC_COMMAND_BATCH ? compare_batches : compare_calls)(action % OPS);
}

#endif
