/* What a fuzzer is pointed at: one module, on each kernel that has a source for it. subjects.js
 * writes the definition. */
#ifndef FUZZ_SUBJECT_H
#define FUZZ_SUBJECT_H

#include <stdbool.h>
#include <stddef.h>

#include "include/fast_curves.h"

enum { MOST_INTEGER_BYTES = 64 };

typedef struct {
  const char *kernel;
  fc_module *module;
} core;

typedef struct {
  const core *cores; /* the first is the reference */
  size_t core_count;
  fc_module *maker; /* the curve's own module on a fast kernel, to make valid inputs */
  const uint8_t *parameters;
  size_t parameter_count;
  size_t most_items; /* in a batch */
  /* Lengths in bytes. An encoding is a prefix byte if its length is odd, and then coordinates. */
  size_t scalar, coordinate, point, long_key, shared_secret, signature, expanded_key;
  bool big_endian;
  bool has_flags;    /* the parameter is made of fc_flag */
  bool has_sign_bit; /* at the top of a point's last coordinate */
  bool reduced_keys; /* a secret key is from 1 to the order, exclusive */
  /* Little-endian. Coordinates are below `modulus`. */
  uint8_t order[MOST_INTEGER_BYTES], modulus[MOST_INTEGER_BYTES];
} subject;

extern const subject SUBJECT;

#endif
