/* Recodings of scalars into signed digits.
 *
 * GLV-SAC and mLSB-set (Faz-Hernandez, Longa and Sanchez, Algorithms 1 and 4) both write one odd
 * row with digits s_i = +-1, and the other rows with digits s_i*e_i, where e_i is a bit. If M has
 * a one wherever s_i = -1, such a row has the value (e XOR M) - M. So e = (value + M) XOR M, and
 * one addition replaces the papers' loops. */
#ifndef FC_SCALAR_RECODE_H
#define FC_SCALAR_RECODE_H

#include "scalar/modular.h"

/* A column of sign-aligned digits: plus or minus one entry of a table. */
typedef struct {
  uint8_t index;
  uint8_t negative;
} column;

enum { SAC_COLUMNS = 65, WNAF_DIGITS = 65 };

/* GLV-SAC of four 64-bit sub-scalars, the first of them odd. */
static inline void recode_sac(column columns[SAC_COLUMNS], const uint64_t parts[4]) {
  uint64_t minus = ~(parts[0] >> 1);
  uint64_t rows[3];
  uint64_t top = 0;
  for (int j = 0; j < 3; j++) {
    uint64_t carry = 0;
    rows[j] = add_carry(parts[j + 1], minus, &carry) ^ minus;
    top |= carry << j;
  }
  for (int i = 0; i < 64; i++) {
    columns[i].index = (uint8_t)((rows[0] & 1) | (rows[1] & 1) << 1 | (rows[2] & 1) << 2);
    columns[i].negative = (uint8_t)(minus & 1);
    rows[0] >>= 1;
    rows[1] >>= 1;
    rows[2] >>= 1;
    minus >>= 1;
  }
  columns[64] = (column){(uint8_t)top, 0};
}

/* `count` bits of k from bit `start` on, for count < 64. */
FC_INLINE uint64_t scalar_bits(const scalar *k, int start, int count) {
  int word = start / 64;
  int shift = start % 64;
  uint64_t bits = word < SCALAR_WORDS ? k->word[word] >> shift : 0;
  if (shift + count > 64 && word + 1 < SCALAR_WORDS) {
    bits |= k->word[word + 1] << (64 - shift);
  }
  return bits & ((UINT64_C(1) << count) - 1);
}

/* mLSB-set of an odd k < 2^(rows*count - 1) in `count` columns. The spare top bit absorbs the last
 * carry, so the paper's correction is not needed. The rows are taken 32 columns at a time. */
FC_INLINE void recode_mlsb(column *columns, const scalar *k, int rows, int count) {
  uint64_t carry = 0;
  for (int row = 1; row < rows; row++) {
    for (int start = 0; start < count; start += 32) {
      int taken = count - start < 32 ? count - start : 32;
      int signed_bits = start + taken == count ? taken - 1 : taken;
      uint64_t minus = scalar_bits(k, start + 1, signed_bits) ^ ((UINT64_C(1) << signed_bits) - 1);
      uint64_t sum = scalar_bits(k, row * count + start, taken) + minus + carry;
      carry = sum >> taken;
      sum ^= minus;
      for (int i = start; i < start + taken; i++, sum >>= 1, minus >>= 1) {
        uint64_t before = row == 1 ? 0 : columns[i].index;
        columns[i] = (column){(uint8_t)(before | (sum & 1) << (row - 1)), (uint8_t)(minus & 1)};
      }
    }
  }
}

/* Regular form of an odd k, or of -k: `count` odd digits below 2^(width - 1) in size, each worth
 * 2^(width - 1) of the one before. A digit's index is half its size. The digit is twice its bits of
 * k/2, plus 1, less 2^(width - 1); the last one keeps that power of two. */
FC_INLINE void recode_regular(column *digits, const scalar *k, ct_mask negate, int width,
                              int count) {
  const uint64_t indices = (UINT64_C(1) << (width - 2)) - 1;
  for (int i = 0; i < count; i++) {
    uint64_t bits = scalar_bits(k, (width - 1) * i + 1, width - 1);
    uint64_t minus = i < count - 1 ? (bits >> (width - 2)) - 1 : 0;
    digits[i] = (column){(uint8_t)((bits ^ minus) & indices), (uint8_t)((minus ^ negate) & 1)};
  }
}

/* Non-adjacent form of width up to 8, into digits that are zero beforehand. */
static inline void recode_wnaf_vartime(int8_t digits[WNAF_DIGITS], uint64_t k, int width) {
  for (int position = 0; k != 0; position += width) {
    int zeros = __builtin_ctzll(k);
    k >>= zeros;
    position += zeros;
    int window = (int)(k & ((1U << width) - 1));
    int carry = window >> (width - 1);
    digits[position] = (int8_t)(window - (carry << width));
    k = (k >> width) + (uint64_t)carry;
  }
}

#endif
