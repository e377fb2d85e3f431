/* Clearing the stack below the caller. Locals are wiped this way and not one by one, because only
 * this reaches the copies that the C compiler spills. In wasm it clears the stack in linear memory;
 * what the engine spills to its own stack is out of reach. The depths are those of manifest.js. */
#ifndef FC_PROTOCOL_WIPE_H
#define FC_PROTOCOL_WIPE_H

#include "base/config.h"
#include "base/words.h"

/* The array is rounded up to the stack's alignment, or padding above it would be left out. */
#define DEFINE_WIPE(name, bytes)                                                                   \
  FC_NOINLINE void name(void) {                                                                    \
    uint8_t stack[((bytes) + 15) / 16 * 16];                                                       \
    zero_bytes(stack, sizeof stack);                                                               \
    __asm__ volatile("" : : "r"(stack) : "memory");                                                \
  }

DEFINE_WIPE(wipe_stack, FC_STACK_BYTES)

#endif
