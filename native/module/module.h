/* Turns a curve's dispatcher into an fc_module. */
#ifndef FC_MODULE_MODULE_H
#define FC_MODULE_MODULE_H

#include "protocol/request.h"

/* No operation that sees a secret uses more stack than this in an optimised build. Tests search the stack to show it. */
#ifndef FC_STACK_BYTES
#define FC_STACK_BYTES 8192
#endif

/* Clears the stack below the caller. Locals are wiped this way and not one by one, because only
 * this reaches the copies that the C compiler spills. In wasm it clears the stack in linear memory;
 * what the engine spills to its own stack is out of reach. */
FC_NOINLINE void wipe_stack(void) {
  uint8_t stack[FC_STACK_BYTES];
  zero_bytes(stack, sizeof stack);
  __asm__ volatile("" : : "r"(stack) : "memory");
}

/* A function of its own, so that every local of a call lies in what is wiped. */
FC_NOINLINE fc_status module_call(fc_status (*dispatch)(const request *), fc_scratch *scratch,
                                  uint32_t command) {
  const request rq = {
      .scratch = scratch,
      .op = (fc_op)(command & FC_COMMAND_OP_MASK),
      .first = (command & FC_COMMAND_FIRST) != 0,
      .last = (command & FC_COMMAND_LAST) != 0,
      .parameter = (uint8_t)(command >> FC_COMMAND_PARAMETER_SHIFT),
      .length = command >> FC_COMMAND_LENGTH_SHIFT,
  };
  return rq.length <= FC_SIZE_CHUNK ? dispatch(&rq) : FC_STATUS_BAD_COMMAND;
}

#define FC_DEFINE_MODULE(name, dispatch)                                                           \
  fc_module name;                                                                                  \
  fc_status name(fc_scratch *scratch, uint32_t command) {                                          \
    fc_status status = module_call(dispatch, scratch, command);                                    \
    wipe_stack();                                                                                  \
    return status;                                                                                 \
  }

#endif
