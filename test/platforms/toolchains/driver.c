/* Serves the modules FC_ENTRIES over two pipes, so that the JavaScript tests can run against any
 * compiler's build of the core, under sanitizers, valgrind or qemu. See remote.js.
 *
 * A request is a command, the faults to check for, a module's number and the scratch buffer. A
 * reply has a status and the faults found in the first two places. The core's state and its
 * buckets stay here. */
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

#include "../../constant-time/qemu/marks.h"
#include "base/compiler.h"
#include "base/taint.h"
#include "generated/abi.h"

enum { FAULT_LEAK = 1, FAULT_STACK = 2 };

/* In place of a fault, these ask qemu's plugin to trace the call. It reports for itself. */
enum { RECORD = 3, COMPARE = 4 };

typedef struct {
  uint32_t command_or_status;
  uint32_t faults;
  uint32_t module;
  fc_scratch scratch;
} packet;

enum { PACKET_BYTES = offsetof(packet, scratch.buckets) };

fc_module FC_ENTRIES;
static fc_module *const ENTRIES[] = {FC_ENTRIES};

static _Alignas(FC_SIZE_ALIGNMENT) fc_scratch scratch;
static packet wire;

static void call(void) {
  wire.command_or_status = ENTRIES[wire.module](&scratch, wire.command_or_status);
}

/* Every argument of a constant-time operation counts as secret: points and messages too. */
static void call_on_secrets(void) {
  FC_MARK_SECRET(&scratch, offsetof(fc_scratch, lengths));
  FC_MARK_SECRET(scratch.chunk, sizeof scratch.chunk);
  call();
}

static bool call_leaks(void) {
#if defined(FC_TAINT)
  unsigned before = VALGRIND_COUNT_ERRORS;
  call_on_secrets();
  (void)VALGRIND_CHECK_VALUE_IS_DEFINED(wire.command_or_status);
  return !RUNNING_ON_VALGRIND || VALGRIND_COUNT_ERRORS != before;
#elif defined(FC_POISON)
  call_on_secrets(); /* MemorySanitizer ends the process at a leak */
  __msan_check_mem_is_initialized(&wire.command_or_status, sizeof wire.command_or_status);
  return false;
#else
  call_on_secrets();
  return true; /* nothing watched it */
#endif
}

/* The call of the memset that wipes a stack leaves a return address below it, and on AArch64 a frame
 * pointer too. */
#ifdef __aarch64__
enum { CALL_WORDS = 2 };
#else
enum { CALL_WORDS = 1 };
#endif

/* Runs the call on a stack of zeros. Nothing else may remain below the frames of the entry point. */
static bool call_leaves_stack(void) {
  enum { BATCH_WORDS = 32768, SINGLE_WORDS = 8192, ENTRY_WORDS = 32 };
  static uint64_t memory[BATCH_WORDS];
  const size_t words = wire.command_or_status & FC_COMMAND_BATCH ? BATCH_WORDS : SINGLE_WORDS;
  uint64_t *stack = memory + BATCH_WORDS - words;
  ucontext_t back;
  ucontext_t there;
  memset(stack, 0, words * sizeof *stack);
  (void)getcontext(&there);
  there.uc_stack = (stack_t){.ss_sp = stack, .ss_size = words * sizeof *stack};
  there.uc_link = &back;
  makecontext(&there, call, 0);
  (void)swapcontext(&back, &there);
  int left = 0;
  for (size_t i = 0; i < words - ENTRY_WORDS; i++) {
    left += stack[i] != 0;
  }
  return left > CALL_WORDS;
}

long syscall(long number, ...); /* strict C has no header for it */

/* Not inlined, so that both kinds of trace start and end in the same code. */
static __attribute__((noinline)) void call_traced(trace_mark mark) {
  (void)syscall(TRACE_SYSTEM_CALL, mark);
  call();
  (void)syscall(TRACE_SYSTEM_CALL, TRACE_STOP);
}

static void serve(void) {
  /* The state keeps its marks of secrecy, unless the host has put another in its place. */
  static uint8_t state_given_out[FC_SIZE_STATE];
  const bool is_traced = wire.faults == RECORD || wire.faults == COMPARE;
  if (memcmp(wire.scratch.state, state_given_out, sizeof state_given_out) == 0) {
    memcpy(wire.scratch.state, scratch.state, sizeof scratch.state);
  }
  memcpy(&scratch, &wire.scratch, offsetof(fc_scratch, buckets));
  if (is_traced) {
    call_traced(wire.faults == RECORD ? TRACE_RECORD : TRACE_COMPARE);
    wire.faults = 0;
  } else if (wire.faults == FAULT_LEAK) {
    wire.faults = call_leaks() ? FAULT_LEAK : 0;
  } else if (wire.faults == FAULT_STACK) {
    wire.faults = call_leaves_stack() ? FAULT_STACK : 0;
  } else {
    call();
  }
  memcpy(&wire.scratch, &scratch, offsetof(fc_scratch, buckets));
  FC_MARK_PUBLIC(&wire, PACKET_BYTES);
  memcpy(state_given_out, wire.scratch.state, sizeof state_given_out);
}

int main(int count, char **paths) {
  FILE *in = count == 3 ? fopen(paths[1], "rb") : NULL;
  if (!in) {
    return 2;
  }
  FILE *out = fopen(paths[2], "wb");
  /* Unbuffered, a packet takes one system call. */
  bool open = out && setvbuf(in, NULL, _IONBF, 0) == 0 && setvbuf(out, NULL, _IONBF, 0) == 0;
  while (open && fread(&wire, PACKET_BYTES, 1, in) == 1) {
    serve();
    open = fwrite(&wire, PACKET_BYTES, 1, out) == 1;
  }
  return fclose(in) | (out ? fclose(out) : 2);
}
