/* The buffering and padding that SHA-1 and SHA-2 share. A block has `size` bytes, and the padding
 * ends in the count of bits, in an eighth of a block. */
#ifndef FC_HASH_BLOCKS_H
#define FC_HASH_BLOCKS_H

#include "base/words.h"

typedef void compression(void *chain, const uint8_t *block);

/* `total` counts the bytes so far. */
FC_INLINE void blocks_update(compression *compress, void *chain, uint8_t *block, size_t size,
                             uint64_t *total, const uint8_t *data, size_t length) {
  while (length > 0) {
    size_t used = (size_t)(*total % size);
    size_t taken = length < size - used ? length : size - used;
    if (taken == size) {
      compress(chain, data);
    } else {
      copy_bytes(block + used, data, taken);
      if (used + taken == size) {
        compress(chain, block);
      }
    }
    *total += taken;
    data += taken;
    length -= taken;
  }
}

/* A message that JavaScript can hold has fewer than 2^64 bits. */
FC_INLINE void blocks_pad(compression *compress, void *chain, uint8_t *block, size_t size,
                          uint64_t total) {
  size_t used = (size_t)(total % size);
  block[used++] = 0x80;
  zero_bytes(block + used, size - used);
  if (used > size - size / 8) {
    compress(chain, block);
    zero_bytes(block, size);
  }
  store_be64(block + size - 8, total << 3);
  compress(chain, block);
}

#endif
