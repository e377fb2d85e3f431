/* SHA-512 (FIPS 180-4). */
#ifndef FC_HASH_SHA512_H
#define FC_HASH_SHA512_H

#include "hash/blocks.h"
#include "hash/input.h"
#include "hash/sha512_rounds.h"

#ifdef HASH_VECTOR_BYTES
#include "hash/sha512_lanes.h"
#endif

typedef struct {
  uint64_t chain[8];
  uint64_t length;
  uint8_t block[SHA512_BLOCK];
} sha512;

FC_NOINLINE void sha512_compress(void *state, const uint8_t *block) {
  uint64_t *chain = state;
  uint64_t w[SHA512_ROUNDS];
  for (size_t i = 0; i < 16; i++) {
    w[i] = load_be64(block + 8 * i);
  }
  SHA512_COMPRESS(chain, w, FC_AS_WRITTEN);
}

static inline void sha512_init(sha512 *h) {
  copy_bytes(h->chain, SHA512_INITIAL, sizeof h->chain);
  h->length = 0;
}

FC_NOINLINE void sha512_update(sha512 *h, const uint8_t *data, size_t length) {
#ifdef HASH_VECTOR_BYTES
  enum { RUN = LANES_64 * SHA512_BLOCK };
  const size_t gap = (size_t)(-h->length % SHA512_BLOCK);
  if (length >= gap + RUN) {
    blocks_update(sha512_compress, h->chain, h->block, SHA512_BLOCK, &h->length, data, gap);
    for (data += gap, length -= gap; length >= RUN; data += RUN, length -= RUN) {
      sha512_compress_run(h->chain, data);
      h->length += RUN;
    }
  }
#endif
  blocks_update(sha512_compress, h->chain, h->block, SHA512_BLOCK, &h->length, data, length);
}

FC_NOINLINE void sha512_final(sha512 *h, uint8_t digest[SHA512_DIGEST]) {
  blocks_pad(sha512_compress, h->chain, h->block, SHA512_BLOCK, h->length);
  for (size_t i = 0; i < 8; i++) {
    store_be64(digest + 8 * i, h->chain[i]);
  }
}

FC_NOINLINE void sha512_many(hash_input *in, int count) {
  int done = 0;
#ifdef HASH_VECTOR_BYTES
  done = hash_in_lanes(sha512_lanes, LANES_64, in, count);
#endif
  for (in += done; done < count; done++, in++) {
    sha512 h;
    sha512_init(&h);
    sha512_update(&h, in->head, in->head_length);
    sha512_update(&h, in->body, in->body_length);
    sha512_final(&h, in->head);
  }
}

#endif
