/* The scratch buffer, and calls that may touch only some regions of it. To AddressSanitizer the
 * buffer is one object, so without this it would miss every overrun from one slot into the next. */
#ifndef FUZZ_GUARD_H
#define FUZZ_GUARD_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "subject.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __asan_poison_memory_region(const volatile void *address, size_t size);
void __asan_unpoison_memory_region(const volatile void *address, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static _Alignas(FC_SIZE_ALIGNMENT) fc_scratch scratch;

/* Comparing the buckets too would take longer than most calls. */
enum { GUARDED_BYTES = offsetof(fc_scratch, buckets) };

/* The last call, for the report of a finding. */
static struct {
  const char *kernel;
  uint32_t command;
} last;

static void require(bool holds, const char *claim) {
  if (!holds) {
    (void)fprintf(stderr, "FINDING: it is false that %s (last call: command 0x%x on %s)\n", claim,
                  last.command, last.kernel);
    abort();
  }
}

typedef struct {
  uint8_t *start;
  size_t length;
  bool writable;
} region;

/* The comparison also sees what assembly writes, and writes to regions that may only be read. */
static fc_status call_guarded(const core *core, uint32_t command, const region *regions,
                              size_t count) {
  static fc_scratch expected;
  last.kernel = core->kernel;
  last.command = command;
  memcpy(&expected, &scratch, GUARDED_BYTES);
  __asan_poison_memory_region(&scratch, GUARDED_BYTES);
  for (size_t i = 0; i < count; i++) {
    __asan_unpoison_memory_region(regions[i].start, regions[i].length);
  }
  const fc_status status = core->module(&scratch, command);
  __asan_unpoison_memory_region(&scratch, GUARDED_BYTES);
  for (size_t i = 0; i < count; i++) {
    const region *r = &regions[i];
    memcpy((uint8_t *)&expected + (r->start - (uint8_t *)&scratch), r->start,
           r->writable ? r->length : 0);
  }
  require(memcmp(&expected, &scratch, GUARDED_BYTES) == 0, "a call writes only its outputs");
  require(status <= FC_STATUS_MESSAGE_CHANGED, "a status is an fc_status");
  return status;
}

#endif
