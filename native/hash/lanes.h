/* What the hashes in lanes share: cutting messages of different lengths into padded blocks. The
 * lengths are public. */
#ifndef FC_HASH_LANES_H
#define FC_HASH_LANES_H

#include "hash/input.h"

enum { LANES_64 = HASH_VECTOR_BYTES / 8, LANES_32 = HASH_VECTOR_BYTES / 4 };

typedef uint64_t lanes64 __attribute__((vector_size(HASH_VECTOR_BYTES)));
typedef uint32_t lanes32 __attribute__((vector_size(HASH_VECTOR_BYTES)));

/* The `marker` follows the message, and then zeros, up to the end of the block that has room for
 * `least_padding` bytes in all. */
typedef struct {
  int lanes;
  size_t block, least_padding;
  uint8_t marker[2];
} block_shape;

FC_INLINE size_t input_length(const hash_input *in) {
  return (size_t)in->head_length + in->body_length;
}

/* Whether the block that starts at byte `at` is the message's last. */
FC_INLINE bool ends_in_block(const hash_input *in, size_t at, block_shape shape) {
  const size_t end = input_length(in) + shape.least_padding;
  return (at == 0 || at < end) && end <= at + shape.block;
}

/* Of the `length` bytes that lie from `start` on, copies those that belong to the block. */
FC_INLINE void copy_overlap(uint8_t *block, size_t at, size_t size, const uint8_t *bytes,
                            size_t start, size_t length) {
  const size_t from = start > at ? start : at;
  const size_t to = start + length < at + size ? start + length : at + size;
  if (from < to) {
    copy_bytes(block + (from - at), bytes + (from - start), to - from);
  }
}

/* Each lane's block from byte `at` on, end to end. False if every message has ended before. */
FC_INLINE bool read_blocks(uint8_t *blocks, const hash_input *in, int count, size_t at,
                           block_shape shape) {
  bool any = at == 0;
  for (int lane = 0; lane < count; lane++) {
    any |= at < input_length(&in[lane]) + shape.least_padding;
  }
  if (!any) {
    return false;
  }
  zero_bytes(blocks, shape.block * (size_t)shape.lanes);
  for (int lane = 0; lane < count; lane++, in++, blocks += shape.block) {
    copy_overlap(blocks, at, shape.block, in->head, 0, in->head_length);
    copy_overlap(blocks, at, shape.block, in->body, in->head_length, in->body_length);
    for (size_t i = 0; i < sizeof shape.marker; i++) {
      copy_overlap(blocks, at, shape.block, &shape.marker[i], input_length(in) + i, 1);
    }
  }
  return true;
}

/* Hashes the first messages, `lanes` at a time, and returns their number. It leaves out a last few,
 * which are faster alone. */
FC_INLINE int hash_in_lanes(void hash(hash_input *in, int count), int lanes, hash_input *in,
                            int count) {
  int done = 0;
  while (count - done > 2) {
    const int taken = count - done < lanes ? count - done : lanes;
    hash(in + done, taken);
    done += taken;
  }
  return done;
}

#endif
