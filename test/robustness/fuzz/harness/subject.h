/* What a fuzzer is pointed at: one module, on each kernel that has a source for it. subjects.js
 * writes the definition. */
#ifndef FUZZ_SUBJECT_H
#define FUZZ_SUBJECT_H

#include <stdbool.h>
#include <stddef.h>

#include "generated/abi.h"

enum { MOST_INTEGER_BYTES = 64 };

enum { RESULT, SECRET, POINT, EXTRA, SLOTS };
enum { OPS = FC_COMMAND_OP_MASK + 1 };

/* What a slot holds. native/operations.js explains them. */
typedef enum {
  NOTHING,
  SCALAR,
  EXPANDED_KEY,
  SIGNING_KEY,
  GROUP_POINT,
  COORDINATES,
  KEY_PAIR,
  DIGEST,
  EXPANDED_SEED,
  ELEMENT,
  GIVEN_KEY,
  NEW_KEY,
  SHARED_SECRET,
  SIGNATURE,
  BYTES,
  TABLE_SIZE
} sort;

/* A row of native/operations.js, and whether the subject has it. */
typedef struct {
  sort in[SLOTS];
  sort out[SLOTS];
  sort work[SLOTS]; /* written too, with bytes on which kernels need not agree */
  bool streams, uses_table, uses_comb, is_offered, has_batch;
} operation;

typedef struct {
  const char *kernel;
  fc_module *module;
} core;

typedef struct {
  const core *cores; /* the first is the reference */
  size_t core_count;
  fc_module *maker; /* the curve's own module on a fast kernel, to make valid inputs */
  const uint8_t *variants;
  size_t variant_count;
  size_t most_items; /* in a batch */
  /* Lengths in bytes. An encoding is a prefix byte if its length is odd, and then coordinates. */
  size_t scalar, coordinate, point, long_key, shared_secret, signature, expanded_key;
  bool big_endian;
  bool has_flags;    /* the variant is made of fc_flag */
  bool has_sign_bit; /* at the top of a point's last coordinate */
  bool reduced_keys; /* a secret key is from 1 to the order, exclusive */
  /* Little-endian. Coordinates are below `modulus`. */
  uint8_t order[MOST_INTEGER_BYTES], modulus[MOST_INTEGER_BYTES];
} subject;

extern const subject SUBJECT;
extern const operation OPERATIONS[OPS];

#endif
