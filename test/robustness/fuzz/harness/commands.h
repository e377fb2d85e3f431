/* Any command word, with any batch descriptor. Sizes that are too small for an operation make its
 * fields overlap, so this asks only that the core stays in the buffer and refuses what does not fit.
 * The state, the table and a comb are the core's own: a message begins at FIRST, and the table is zeros. */
#ifndef FUZZ_COMMANDS_H
#define FUZZ_COMMANDS_H

#include "tally.h"

/* Small, within 1 of `limit`, up to it, or anything below `end`. */
static size_t take_size(size_t limit, size_t end) {
  const size_t sizes[] = {take_below(4), limit + take_below(3) - 1, take_below(limit + 1),
                          take_below(end)};
  return sizes[take_below(4)] % end;
}

/* Gives whether the items' records and results fit their slots. */
static bool take_descriptor(size_t count) {
  const size_t heads = count < FC_BATCH_MOST_ITEMS ? count : FC_BATCH_MOST_ITEMS;
  const size_t room = FC_SIZE_RECORDS / larger(heads, 1);
  uint8_t *shape = scratch.lengths;
  size_t used = 0;
  for (int field = 0; field < FC_LENGTH_RESULT; field++) {
    shape[field] = (uint8_t)(take_below(2) ? take_size(room / 3, 256) : 0);
  }
  shape[FC_LENGTH_RESULT] = (uint8_t)take_size(FC_SIZE_OUTPUT / larger(heads, 1), 256);
  shape[FC_LENGTH_SKIPPED] = (uint8_t)(take_below(4) ? 0 : take_size(heads, 256));
  for (size_t i = 0; i < heads; i++) {
    const bool repeats = noise() % 4 == 0;
    used +=
        shape[FC_LENGTH_POINT] + (repeats ? 0 : shape[FC_LENGTH_SECRET] + shape[FC_LENGTH_EXTRA]);
    const size_t left = used < FC_SIZE_RECORDS ? FC_SIZE_RECORDS - used : 0;
    const size_t length = i + 1 == heads || heads < 4 ? take_size(left, 65536) : 0;
    const uint8_t head[FC_ITEM_SIZE] = {(uint8_t)length, (uint8_t)(length >> 8), noise(), repeats};
    memcpy(scratch.items + i * FC_ITEM_SIZE, head, sizeof head);
    used += length;
  }
  return count == heads && used <= FC_SIZE_RECORDS &&
         count * shape[FC_LENGTH_RESULT] <= FC_SIZE_OUTPUT;
}

static void check_command(const core *core) {
  const uint32_t action =
      take_below(2) ? take_below(ACTIONS) : actions.list[take_below(actions.count)];
  const bool is_batch = action & FC_COMMAND_BATCH;
  const uint32_t bits =
      FC_COMMAND_FIRST | (take_byte() & FC_COMMAND_LAST) | (action & FC_COMMAND_BATCH);
  const uint8_t variant = take_byte();
  const size_t length = take_size(is_batch ? FC_BATCH_MOST_ITEMS : FC_SIZE_CHUNK,
                                  1U << (32 - FC_COMMAND_LENGTH_SHIFT));
  memset(&scratch, 0, GUARDED_BYTES);
  fill_with_noise((uint8_t *)&scratch, offsetof(fc_scratch, state));
  const bool fits = is_batch ? take_descriptor(length) : length <= FC_SIZE_CHUNK;
  fill_with_noise(scratch.chunk, sizeof scratch.chunk);
  const region all = {(uint8_t *)&scratch, GUARDED_BYTES, true};
  if (action == FC_OP_COMB_MULTIPLY) {
    (void)call_guarded(core, FC_OP_COMB_FILL, &all, 1);
  }
  const fc_status status =
      call_guarded(core, command_of(action % OPS, bits, variant, length), &all, 1);
  require(fits || status == FC_STATUS_BAD_COMMAND, "a command that does not fit is refused");
  require(is_batch || actions.has[action] || status == FC_STATUS_BAD_COMMAND,
          "an unknown operation is refused");
}

#endif
