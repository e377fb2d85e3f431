/* Recodings of scalars into signed digits.
 *
 * GLV-SAC and mLSB-set (Faz-Hernandez, Longa and Sanchez, Algorithms 1 and 4) both write one odd
 * row with digits s_i = +-1, and the other rows with digits s_i*e_i, where e_i is a bit. If M has
 * a one wherever s_i = -1, such a row has the value (e XOR M) - M. So e = (value + M) XOR M, and
 * one addition replaces the papers' loops. */
#ifndef FC_SCALAR_RECODE_H
#define FC_SCALAR_RECODE_H

#include "scalar/column.h"
#include "scalar/modular.h"

/* A signed integer in two's complement. */
typedef struct {
  uint64_t word[2];
} sub_scalar;

enum { WNAF_DIGITS = 65, COMB_MOST_COLUMNS = 96 };

/* Four columns as one word, whose indices are the low four bits. */
FC_INLINE uint64_t bits_as_columns(uint64_t bits) {
  return (bits & 15) * 0x0000200040008001 & 0x0001000100010001;
}

/* GLV-SAC in up to 128 columns, of sub-scalars of which the first is odd. Bit j - 1 of an index is
 * the digit of parts[j].
 *
 * M = (2^count - 1 - parts[0])/2 whatever the sign of parts[0], and a row fits if adding M takes it
 * into [0, 2^count). So this is the paper's extended form too (Algorithm 3), given its extra
 * column. */
FC_NOINLINE void recode_sac(column *columns, int count, const sub_scalar *parts, int dimension) {
  enum { MOST_DIMENSIONS = 8 };
  const uint64_t *odd = parts[0].word;
  uint64_t minus[2] = {~(odd[0] >> 1 | odd[1] << 63), ~(uint64_t)((int64_t)odd[1] >> 1)};
  uint64_t fours[128 / 4];
  uint64_t carries[MOST_DIMENSIONS] = {0};
  minus[(count - 1) / 64] ^= UINT64_C(1) << (count - 1) % 64;
  for (int word = 0; 64 * word < count; word++) {
    uint64_t rows[MOST_DIMENSIONS] = {minus[word]};
    for (int j = 1; j < dimension; j++) {
      rows[j] = add_carry(parts[j].word[word], minus[word], &carries[j]) ^ minus[word];
    }
    for (int i = 64 * word; i < count && i < 64 * (word + 1); i += 4) {
      fours[i / 4] = bits_as_columns(rows[0] >> i % 64) << 8;
      for (int j = 1; j < dimension; j++) {
        fours[i / 4] |= bits_as_columns(rows[j] >> i % 64) << (j - 1);
      }
    }
  }
  copy_bytes(columns, fours, sizeof *columns * (size_t)count);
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
  uint64_t fours[COMB_MOST_COLUMNS / 4] = {0};
  uint64_t carry = 0;
  for (int row = 1; row < rows; row++) {
    for (int start = 0; start < count; start += 32) {
      int taken = count - start < 32 ? count - start : 32;
      int signed_bits = start + taken == count ? taken - 1 : taken;
      uint64_t minus = scalar_bits(k, start + 1, signed_bits) ^ ((UINT64_C(1) << signed_bits) - 1);
      uint64_t sum = scalar_bits(k, row * count + start, taken) + minus + carry;
      carry = sum >> taken;
      sum ^= minus;
      for (int i = start; i < start + taken; i += 4, sum >>= 4, minus >>= 4) {
        const uint64_t before = row == 1 ? bits_as_columns(minus) << 8 : fours[i / 4];
        fours[i / 4] = before | bits_as_columns(sum) << (row - 1);
      }
    }
  }
  copy_bytes(columns, fours, sizeof *columns * (size_t)count);
}

/* Regular form of an odd k, or of -k: `count` odd digits below 2^(width - 1) in size, each worth
 * 2^(width - 1) of the one before. A digit's index is half its size. Digit i is twice its bits of
 * k/2, plus 1, less 2^(width - 1); from the last digit, nothing is subtracted. */
FC_INLINE column regular_digit(const scalar *k, ct_mask negate, int width, int i, int count) {
  const uint64_t indices = (UINT64_C(1) << (width - 2)) - 1;
  const uint64_t bits = scalar_bits(k, (width - 1) * i + 1, width - 1);
  const uint64_t minus = i < count - 1 ? (bits >> (width - 2)) - 1 : 0;
  return (column){(uint8_t)((bits ^ minus) & indices), (uint8_t)((minus ^ negate) & 1)};
}

FC_INLINE void recode_regular(column *digits, const scalar *k, ct_mask negate, int width,
                              int count) {
  for (int i = 0; i < count; i++) {
    digits[i] = regular_digit(k, negate, width, i, count);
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
