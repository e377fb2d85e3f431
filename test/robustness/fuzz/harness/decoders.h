/* The target `decoders`: encodings, batch descriptors and command words, on one core at a time. */
#ifndef FUZZ_DECODERS_H
#define FUZZ_DECODERS_H

#include "commands.h"
#include "encodings.h"

static void check_batch(const core *core, fc_op op) {
  static batch b;
  take_batch(&b, op);
  run_batch(core, &b);
  for (size_t i = b.skipped; i < b.count; i++) {
    call single = run(core, b.item[i]);
    memcpy(single.slot[SECRET], b.item[i].slot[SECRET], FC_SIZE_SLOT); /* a batch gives none */
    tally(op | FC_COMMAND_BATCH, single.status);
    require(same_outcome(&single, &b.item[i]), "a batch gives what single calls give");
  }
}

static void fuzz_decoders(void) {
  const size_t choice = take_below(actions.count + 1 + actions.count / 4);
  const core *core = &SUBJECT.cores[take_below(SUBJECT.core_count)];
  if (choice >= actions.count) {
    check_command(core);
  } else {
    const uint8_t action = actions.list[choice];
    (action & FC_COMMAND_BATCH ? check_batch : check_call)(core, action % OPS);
  }
}

#endif
