/* The unit's one entry: an fc_module, which runs a command and then wipes the stack. */
#ifndef FC_PROTOCOL_MODULE_H
#define FC_PROTOCOL_MODULE_H

#include "protocol/request.h"
#include "protocol/wipe.h"
#include FC_DISPATCH

#ifdef FC_TILE_ITEMS
#include "protocol/batch.h"

DEFINE_WIPE(wipe_batch_stack, FC_BATCH_STACK_BYTES)
/* A batch that is run as single calls. The 1024 bytes cover the other locals of batch.h. */
DEFINE_WIPE(wipe_short_batch_stack, sizeof(tile) + FC_STACK_BYTES + 1024)
#endif

/* Not inlined, so that every local of a call lies in the part of the stack that is wiped. */
FC_NOINLINE fc_status module_call(fc_scratch *s, uint32_t command) {
  const request rq = {
      .result = s->result,
      .secret = s->secret,
      .point = s->point,
      .extra = s->extra,
      .state = s->state,
      .chunk = s->chunk,
      .output = s->output,
      .table = s->table,
      .buckets = s->buckets,
      .lengths = s->lengths,
      .op = (fc_op)(command & FC_COMMAND_OP_MASK),
      .first = (command & FC_COMMAND_FIRST) != 0,
      .last = (command & FC_COMMAND_LAST) != 0,
      .variant = (uint8_t)(command >> FC_COMMAND_VARIANT_SHIFT),
      .length = command >> FC_COMMAND_LENGTH_SHIFT,
  };
  if (!(command & FC_COMMAND_BATCH)) {
    return rq.length <= FC_SIZE_CHUNK ? dispatch(&rq) : FC_STATUS_BAD_COMMAND;
  }
#ifdef FC_TILE_ITEMS
  return batch_run(&rq, s);
#else
  return FC_STATUS_BAD_COMMAND;
#endif
}

/* gcc omits vzeroupper on some paths, and the caller's SSE code is then slow. clang always emits
 * it, so it does not matter that clang's target pragma leaves __AVX__ undefined. */
FC_INLINE void clear_upper_halves(void) {
#ifdef __AVX__
  __builtin_ia32_vzeroupper();
#endif
}

fc_module FC_MODULE_ENTRY;
fc_status FC_MODULE_ENTRY(fc_scratch *scratch, uint32_t command) {
  const fc_status status = module_call(scratch, command);
  clear_upper_halves();
#ifdef FC_TILE_ITEMS
  if (command & FC_COMMAND_BATCH) {
    if (command >> FC_COMMAND_LENGTH_SHIFT < FEWEST_TILE_ITEMS) {
      wipe_short_batch_stack();
    } else {
      wipe_batch_stack();
    }
    return status;
  }
#endif
  wipe_stack();
  return status;
}

#endif
