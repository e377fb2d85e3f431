/* The lengths of what each operation may read and write. */
#ifndef FUZZ_OPERATIONS_H
#define FUZZ_OPERATIONS_H

#include "subject.h"

static sort input_sort(fc_op op, int slot) {
  const sort listed = OPERATIONS[op].in[slot];
  return listed != SIGNING_KEY ? listed : SUBJECT.has_flags ? SCALAR : EXPANDED_KEY;
}

static size_t key_length(fc_op op, uint8_t variant, enum fc_flag long_form) {
  const bool is_long = SUBJECT.has_flags
                           ? (variant & long_form) != 0
                           : op <= FC_OP_EXCHANGE && variant == FC_VARIANT_UNCOMPRESSED;
  return is_long && SUBJECT.long_key ? SUBJECT.long_key : SUBJECT.point;
}

static size_t length_of(sort sort, fc_op op, uint8_t variant, uint8_t counted) {
  const size_t lengths[] = {
      [SCALAR] = SUBJECT.scalar,
      [EXPANDED_KEY] = SUBJECT.expanded_key,
      [GROUP_POINT] = SUBJECT.point,
      [COORDINATES] = 3 * SUBJECT.scalar,
      [KEY_PAIR] = SUBJECT.scalar + SUBJECT.point,
      [DIGEST] = FC_SIZE_DIGEST,
      [EXPANDED_SEED] = (size_t)2 * FC_SIZE_DIGEST, /* all that is written */
      [ELEMENT] = SUBJECT.point,
      [GIVEN_KEY] = key_length(op, variant, FC_FLAG_LONG_KEY),
      [NEW_KEY] = key_length(op, variant, FC_FLAG_LONG_RESULT),
      [SHARED_SECRET] = SUBJECT.shared_secret,
      [SIGNATURE] = SUBJECT.signature,
      [BYTES] = counted,
      [TABLE_SIZE] = sizeof(uint64_t),
  };
  return lengths[sort];
}

#endif
