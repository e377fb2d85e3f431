/* SHA-512 with a block in each lane: of several messages, or of one long one. */
#ifndef FC_HASH_SHA512_LANES_H
#define FC_HASH_SHA512_LANES_H

#include "hash/lanes.h"
#include "hash/sha512_rounds.h"

FC_INLINE void sha512_load_lanes(lanes64 w[16], const uint8_t *blocks) {
  for (size_t i = 0; i < 16; i++) {
    lanes64 words;
    FC_UNROLL
    for (size_t lane = 0; lane < LANES_64; lane++) {
      words[lane] = load_be64(blocks + SHA512_BLOCK * lane + 8 * i);
    }
    w[i] = words;
  }
}

/* Eight rounds of one block, whose schedule is in a lane of `w`. Each may also extend the schedule. */
FC_INLINE void sha512_rounds_from_lane(uint64_t v[8], lanes64 *w, int start, int lane,
                                       bool extends) {
  FC_UNROLL
  for (int j = 0; j < 8; j++) {
    SHA512_ROUND_OF(v, j, w[start + j][lane] + SHA512_ROUND[start + j], FC_AS_WRITTEN);
    if (extends) {
      w[start + j + 16] = SHA512_NEXT_WORD(w, start + j + 16);
#ifndef FC_NO_ASSEMBLY
      __asm__ volatile("" : "+r"(v[7 - j]) : : "memory"); /* keeps the two interleaved */
#endif
    }
  }
}

/* Compresses LANES_64 blocks in turn. Their schedules do not depend on the chain, so those are made
 * side by side, while the first block's rounds run. */
FC_NOINLINE void sha512_compress_run(uint64_t chain[8], const uint8_t *blocks) {
  lanes64 w[SHA512_ROUNDS];
  uint64_t v[8];
  sha512_load_lanes(w, blocks);
  for (int lane = 0; lane < LANES_64; lane++) {
    FC_UNROLL
    for (int i = 0; i < 8; i++) {
      v[i] = chain[i];
    }
    int start = 0;
    for (; lane == 0 && start + 16 < SHA512_ROUNDS; start += 8) {
      sha512_rounds_from_lane(v, w, start, 0, true);
    }
    for (; start < SHA512_ROUNDS; start += 8) {
      sha512_rounds_from_lane(v, w, start, lane, false);
    }
    FC_UNROLL
    for (int i = 0; i < 8; i++) {
      chain[i] += v[i];
    }
  }
}

FC_NOINLINE void sha512_compress_lanes(lanes64 chain[8], const uint8_t *blocks) {
  lanes64 w[SHA512_ROUNDS];
  sha512_load_lanes(w, blocks);
  SHA512_COMPRESS(chain, w, (void));
}

FC_NOINLINE void sha512_lanes(hash_input *in, int count) {
  const block_shape shape = {LANES_64, SHA512_BLOCK, 17, {0x80, 0}};
  uint8_t blocks[LANES_64][SHA512_BLOCK];
  lanes64 chain[8];
  for (int i = 0; i < 8; i++) {
    chain[i] = (lanes64){0} + SHA512_INITIAL[i];
  }
  for (size_t at = 0; read_blocks((uint8_t *)blocks, in, count, at, shape); at += SHA512_BLOCK) {
    for (int lane = 0; lane < count; lane++) {
      if (ends_in_block(&in[lane], at, shape)) {
        store_be64(blocks[lane] + SHA512_BLOCK - 8, 8 * (uint64_t)input_length(&in[lane]));
      }
    }
    sha512_compress_lanes(chain, (const uint8_t *)blocks);
    for (int lane = 0; lane < count; lane++) {
      for (size_t i = 0; i < 8 && ends_in_block(&in[lane], at, shape); i++) {
        store_be64(in[lane].head + 8 * i, chain[i][lane]);
      }
    }
  }
}

#endif
