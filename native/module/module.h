/* Turns a curve's dispatchers into an fc_module. */
#ifndef FC_MODULE_MODULE_H
#define FC_MODULE_MODULE_H

#include "protocol/batch.h"

/* No operation that sees a secret uses more stack than this in an optimised build.
 * Tests search the stack to show it. */
#ifndef FC_STACK_BYTES
#define FC_STACK_BYTES 8192
#endif
#ifndef FC_BATCH_STACK_BYTES
#define FC_BATCH_STACK_BYTES 32768
#endif

/* Clears the stack below the caller. Locals are wiped this way and not one by one, because only
 * this reaches the copies that the C compiler spills. In wasm it clears the stack in linear memory;
 * what the engine spills to its own stack is out of reach. */
#define DEFINE_WIPE(name, bytes)                                                                   \
  FC_NOINLINE void name(void) {                                                                    \
    uint8_t stack[bytes];                                                                          \
    zero_bytes(stack, sizeof stack);                                                               \
    __asm__ volatile("" : : "r"(stack) : "memory");                                                \
  }

DEFINE_WIPE(wipe_stack, FC_STACK_BYTES)
DEFINE_WIPE(wipe_batch_stack, FC_BATCH_STACK_BYTES)

/* A function of its own, so that every local of a call lies in what is wiped. */
FC_NOINLINE fc_status module_call(request_function *dispatch, batch_function *dispatch_batch,
                                  fc_scratch *s, uint32_t command) {
  const request rq = {
      .result = s->result,
      .secret = s->secret,
      .point = s->point,
      .extra = s->extra,
      .state = s->state,
      .chunk = s->chunk,
      .table = s->table,
      .op = (fc_op)(command & FC_COMMAND_OP_MASK),
      .first = (command & FC_COMMAND_FIRST) != 0,
      .last = (command & FC_COMMAND_LAST) != 0,
      .parameter = (uint8_t)(command >> FC_COMMAND_PARAMETER_SHIFT),
      .length = command >> FC_COMMAND_LENGTH_SHIFT,
  };
  if (command & FC_COMMAND_BATCH) {
    return dispatch_batch ? batch_run(dispatch_batch, &rq, s) : FC_STATUS_BAD_COMMAND;
  }
  return rq.length <= FC_SIZE_CHUNK ? dispatch(&rq) : FC_STATUS_BAD_COMMAND;
}

/* gcc leaves this out on some paths, and the caller's SSE code is then slow. clang does not, and its
 * target pragma does not define the macro. */
FC_INLINE void clear_upper_halves(void) {
#ifdef __AVX__
  __builtin_ia32_vzeroupper();
#endif
}

/* `dispatch_batch` may be null. */
#define FC_DEFINE_MODULE(name, dispatch, dispatch_batch)                                           \
  fc_module name;                                                                                  \
  fc_status name(fc_scratch *scratch, uint32_t command) {                                          \
    fc_status status = module_call(dispatch, dispatch_batch, scratch, command);                    \
    clear_upper_halves();                                                                          \
    if (command & FC_COMMAND_BATCH) {                                                              \
      wipe_batch_stack();                                                                          \
    } else {                                                                                       \
      wipe_stack();                                                                                \
    }                                                                                              \
    return status;                                                                                 \
  }

#endif
