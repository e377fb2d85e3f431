/* Measures one COMMAND for stack.js, on a point that the command PREPARE gives. It includes a module's
 * file, MODULE_SOURCE, so that it can call that module without the wipe that follows. */
#include MODULE_SOURCE

enum { AREA_BYTES = 32768 };

/* Fills the stack below the caller with `paint`, and gives the depth to which it was not that. */
FC_NOINLINE uint32_t repaint(uint8_t paint) {
  uint8_t area[AREA_BYTES];
  __asm__ volatile("" : : "r"(area) : "memory");
  volatile uint8_t *bytes = area;
  uint32_t depth = 0;
  for (uint32_t i = 1; i <= AREA_BYTES; i++) {
    depth = bytes[AREA_BYTES - i] == paint ? depth : i;
    bytes[AREA_BYTES - i] = paint;
  }
  return depth;
}

/* Command 0 gives the peak stack, or 0 if the call fails. Command 1 gives WORKING_SET. */
fc_module peak_stack;
fc_status peak_stack(fc_scratch *s, uint32_t command) {
  const uint8_t paint = 0xa5;
  if (command == 1) {
    return (fc_status)(WORKING_SET);
  }
  s->secret[0] = paint;
  (void)module_call(s, PREPARE);
  copy_bytes(s->point, s->result, sizeof s->point);
  (void)repaint(paint);
  const fc_status status = module_call(s, COMMAND);
  const uint32_t depth = repaint(paint);
  return (fc_status)(status == FC_STATUS_OK ? depth : 0);
}

#ifndef __wasm__
#include <stdio.h>

int main(void) {
  static _Alignas(FC_SIZE_ALIGNMENT) fc_scratch scratch;
  return printf("%u %u", (unsigned)peak_stack(&scratch, 0), (unsigned)peak_stack(&scratch, 1)) < 0;
}
#endif
