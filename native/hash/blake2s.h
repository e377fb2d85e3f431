/* BLAKE2s (RFC 7693), unkeyed, with a digest of 32 bytes. */
#ifndef FC_HASH_BLAKE2S_H
#define FC_HASH_BLAKE2S_H

#include "generated/hashes.h"
#include "hash/input.h"

#ifdef HASH_VECTOR_BYTES
#include "hash/lanes.h"
#endif

enum { BLAKE2S_BLOCK = 64, BLAKE2S_DIGEST = 32 };

typedef struct {
  uint32_t chain[8];
  uint64_t length;
  uint32_t block[BLAKE2S_BLOCK / 4];
} blake2s;

/* The initial value is SHA-256's, which is the high half of SHA-512's. */
FC_INLINE uint32_t blake2s_initial(int i) {
  return (uint32_t)(SHA512_INITIAL[i] >> 32);
}

/* Word i of the chain at the start: fan-out and depth 1, and no key. */
FC_INLINE uint32_t blake2s_start(int i) {
  return blake2s_initial(i) ^ (i == 0 ? 0x01010000 | BLAKE2S_DIGEST : 0);
}

/* For words, or vectors of them. `counters` are the two halves of the length, and a mask that says
 * whether the block is the last. Each of a round's four columns and diagonals takes two steps. */
// NOLINTBEGIN(bugprone-macro-parentheses): `word` is a type
#define DEFINE_BLAKE2S_MIX(name, word)                                                             \
  FC_INLINE void name(word chain[8], const word block[16], const word counters[3]) {               \
    word v[16];                                                                                    \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < 8; i++) {                                                                  \
      v[i] = chain[i];                                                                             \
      v[i + 8] = (i >= 4 && i < 7 ? counters[i - 4] : (word){0}) ^ blake2s_initial(i);             \
    }                                                                                              \
    FC_UNROLL_NATIVE                                                                               \
    for (int round = 0; round < 10; round++) {                                                     \
      FC_UNROLL                                                                                    \
      for (int step = 0; step < 16; step++) {                                                      \
        const int line = step / 8 * 4 + step % 4;                                                  \
        const int half = step / 4 % 2;                                                             \
        const int slant = step / 8;                                                                \
        const int a = line % 4;                                                                    \
        const int b = 4 + (line + slant) % 4;                                                      \
        const int c = 8 + (line + 2 * slant) % 4;                                                  \
        const int d = 12 + (line + 3 * slant) % 4;                                                 \
        v[a] = v[a] + block[BLAKE2S_ORDER[round][2 * line + half]] + v[b];                         \
        v[d] = ROTATE_RIGHT32(v[d] ^ v[a], half ? 8 : 16);                                         \
        v[c] += v[d];                                                                              \
        v[b] = ROTATE_RIGHT32(v[b] ^ v[c], half ? 7 : 12);                                         \
      }                                                                                            \
    }                                                                                              \
    FC_UNROLL                                                                                      \
    for (int i = 0; i < 8; i++) {                                                                  \
      chain[i] ^= v[i] ^ v[i + 8];                                                                 \
    }                                                                                              \
  }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_BLAKE2S_MIX(blake2s_mix, uint32_t)

FC_NOINLINE void blake2s_compress(blake2s *h, bool last) {
  const uint32_t counters[3] = {(uint32_t)h->length, (uint32_t)(h->length >> 32), -(uint32_t)last};
  blake2s_mix(h->chain, h->block, counters);
}

static inline void blake2s_init(blake2s *h) {
  for (int i = 0; i < 8; i++) {
    h->chain[i] = blake2s_start(i);
  }
  h->length = 0;
}

/* A full block waits for more data, since the last one is compressed differently. */
FC_NOINLINE void blake2s_update(blake2s *h, const uint8_t *data, size_t length) {
  while (length > 0) {
    size_t used = (size_t)(h->length % BLAKE2S_BLOCK);
    size_t taken = length < BLAKE2S_BLOCK - used ? length : BLAKE2S_BLOCK - used;
    if (used == 0 && h->length > 0) {
      blake2s_compress(h, false);
    }
    copy_bytes((uint8_t *)h->block + used, data, taken);
    h->length += taken;
    data += taken;
    length -= taken;
  }
}

FC_NOINLINE void blake2s_final(blake2s *h, uint8_t digest[BLAKE2S_DIGEST]) {
  size_t used = h->length == 0 ? 0 : (size_t)((h->length - 1) % BLAKE2S_BLOCK) + 1;
  zero_bytes((uint8_t *)h->block + used, BLAKE2S_BLOCK - used);
  blake2s_compress(h, true);
  copy_bytes(digest, h->chain, BLAKE2S_DIGEST);
}

#ifdef HASH_VECTOR_BYTES
DEFINE_BLAKE2S_MIX(blake2s_mix_lanes, lanes32)

FC_NOINLINE void blake2s_lanes(hash_input *in, int count) {
  const block_shape shape = {LANES_32, BLAKE2S_BLOCK, 0, {0, 0}};
  uint32_t blocks[LANES_32][16];
  lanes32 chain[8];
  for (int i = 0; i < 8; i++) {
    chain[i] = (lanes32){0} + blake2s_start(i);
  }
  for (size_t at = 0; read_blocks((uint8_t *)blocks, in, count, at, shape); at += BLAKE2S_BLOCK) {
    /* Filled as plain words, since clang would rewrite a whole vector for each one. */
    enum { LENGTH = 16, IS_LAST = 18, ROWS = 19 };
    union {
      uint32_t word[ROWS][LANES_32];
      lanes32 vector[ROWS];
    } rows;
    rows.vector[LENGTH + 1] = (lanes32){0};
    for (int lane = 0; lane < LANES_32; lane++) {
      const bool last = lane < count && ends_in_block(&in[lane], at, shape);
      rows.word[LENGTH][lane] = (uint32_t)(last ? input_length(&in[lane]) : at + BLAKE2S_BLOCK);
      rows.word[IS_LAST][lane] = -(uint32_t)last;
      for (int i = 0; i < 16; i++) {
        rows.word[i][lane] = blocks[lane][i];
      }
    }
    blake2s_mix_lanes(chain, rows.vector, &rows.vector[LENGTH]);
    for (int lane = 0; lane < count; lane++) {
      for (size_t i = 0; i < 8 && rows.word[IS_LAST][lane] != 0; i++) {
        const uint32_t word = chain[i][lane];
        copy_bytes(in[lane].head + 4 * i, &word, sizeof word);
      }
    }
  }
}
#endif

FC_NOINLINE void blake2s_many(hash_input *in, int count) {
  int done = 0;
#ifdef HASH_VECTOR_BYTES
  done = hash_in_lanes(blake2s_lanes, LANES_32, in, count);
#endif
  for (in += done; done < count; done++, in++) {
    blake2s h;
    blake2s_init(&h);
    blake2s_update(&h, in->head, in->head_length);
    blake2s_update(&h, in->body, in->body_length);
    blake2s_final(&h, in->head);
  }
}

#endif
