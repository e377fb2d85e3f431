/* The whole field: its powers, and its elements as bytes. */
#ifndef FC_FIELD_P127_FIELD_H
#define FC_FIELD_P127_FIELD_H

#include "base/words.h"
#include "field/p127/powers.h"

enum { FP2_BYTES = 32 };

/* 32 little-endian bytes from each lane's string, starting at `offset`. */
static inline void load_words(lane_word words[4], const uint8_t *const bytes[LANE_COUNT],
                              size_t offset) {
  for (size_t i = 0; i < 4; i++) {
    for (int lane = 0; lane < LANE_COUNT; lane++) {
      LANE(words[i], lane) = load_le64(bytes[lane] + offset + 8 * i);
    }
  }
}

static inline void store_words(uint8_t *const bytes[LANE_COUNT], size_t offset,
                               const lane_word words[4]) {
  for (size_t i = 0; i < 4; i++) {
    for (int lane = 0; lane < LANE_COUNT; lane++) {
      store_le64(bytes[lane] + offset + 8 * i, LANE(words[i], lane));
    }
  }
}

/* Takes two integers of two words, less their top bits. True if both were below p. */
FC_NOINLINE ct_mask fp2_from_words(fp2 *r, const lane_word words[4]) {
  fp parts[2];
  lane_word excess = {0};
  for (size_t i = 0; i < 2; i++) {
    const lane_word low = words[2 * i];
    const lane_word high = words[2 * i + 1];
    const lane_word carry = (low & ~(low + FP_OFFSET)) >> 63;
    excess |= high | (high + carry);
    fp_from_words(&parts[i], (const lane_word[2]){low, high & (UINT64_MAX >> 1)});
  }
  fp2_from_parts(r, &parts[0], &parts[1]);
  return ct_is_zero(excess >> 63);
}

static inline ct_mask fp2_decode(fp2 *r, const uint8_t *const bytes[LANE_COUNT], size_t offset) {
  lane_word words[4];
  load_words(words, bytes, offset);
  return fp2_from_words(r, words);
}

#endif
