/* KT128 (KangarooTwelve, RFC 9861). */
#ifndef FC_HASH_K12_H
#define FC_HASH_K12_H

#include "base/words.h"
#include "generated/hashes.h"

enum { SPONGE_RATE = 168, K12_LEAF = 8192, K12_CHAINING_VALUE = 32 };

/* TurboSHAKE128. */
typedef struct {
  uint64_t lanes[25];
  uint64_t position;
} sponge;

typedef struct {
  sponge trunk; /* the final node: the first leaf as it is, then the others' chaining values */
  sponge leaf;
  uint64_t length;
} k12;

/* Keccak-p[1600] with 12 rounds. Word (x, y) is at x + 5y. */
FC_NOINLINE void keccak_permute(uint64_t a[25]) {
  for (int round = 0; round < 12; round++) {
    uint64_t parity[5];
    uint64_t b[25];
    FC_UNROLL
    for (int x = 0; x < 5; x++) {
      parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
    }
    FC_UNROLL
    for (int i = 0; i < 25; i++) {
      int x = i % 5;
      int y = i / 5;
      uint64_t mixed = a[i] ^ parity[(x + 4) % 5] ^ rotate_right(parity[(x + 1) % 5], 63);
      b[y + 5 * ((2 * x + 3 * y) % 5)] = rotate_right(mixed, 64U - KECCAK_ROTATION[i]);
    }
    FC_UNROLL
    for (int i = 0; i < 25; i++) {
      int row = i - i % 5;
      a[i] = b[i] ^ (~b[row + (i + 1) % 5] & b[row + (i + 2) % 5]);
    }
    a[0] ^= KECCAK_ROUND[round];
  }
}

FC_INLINE void sponge_xor_byte(sponge *s, uint64_t position, uint8_t byte) {
  s->lanes[position / 8] ^= (uint64_t)byte << (8 * (position % 8));
}

FC_NOINLINE void sponge_absorb(sponge *s, const uint8_t *data, size_t length) {
  while (length > 0) {
    size_t taken = s->position % 8 == 0 && length >= 8 ? 8 : 1;
    if (taken == 8) {
      s->lanes[s->position / 8] ^= load_le64(data);
    } else {
      sponge_xor_byte(s, s->position, *data);
    }
    data += taken;
    length -= taken;
    s->position += taken;
    if (s->position == SPONGE_RATE) {
      keccak_permute(s->lanes);
      s->position = 0;
    }
  }
}

static inline void sponge_pad(sponge *s, uint8_t separator) {
  sponge_xor_byte(s, s->position, separator);
  sponge_xor_byte(s, SPONGE_RATE - 1, 0x80);
  s->position = SPONGE_RATE;
}

FC_NOINLINE void sponge_squeeze(sponge *s, uint8_t *out, size_t length) {
  while (length > 0) {
    if (s->position == SPONGE_RATE) {
      keccak_permute(s->lanes);
      s->position = 0;
    }
    size_t ready = SPONGE_RATE - (size_t)s->position;
    size_t taken = length < ready ? length : ready;
    copy_bytes(out, (const uint8_t *)s->lanes + s->position, taken);
    out += taken;
    length -= taken;
    s->position += taken;
  }
}

static inline void k12_init(k12 *h) {
  zero_bytes(h, sizeof *h);
}

static inline void k12_close_leaf(k12 *h) {
  uint8_t value[K12_CHAINING_VALUE];
  sponge_pad(&h->leaf, 0x0b);
  sponge_squeeze(&h->leaf, value, sizeof value);
  sponge_absorb(&h->trunk, value, sizeof value);
  zero_bytes(&h->leaf, sizeof h->leaf);
}

/* A full leaf is closed only when more data comes, since an input of one leaf is hashed without the
 * tree. */
FC_NOINLINE void k12_update(k12 *h, const uint8_t *data, size_t length) {
  static const uint8_t tree_marker[8] = {3};
  while (length > 0) {
    size_t used = (size_t)(h->length % K12_LEAF);
    size_t taken = length < K12_LEAF - used ? length : K12_LEAF - used;
    if (h->length == K12_LEAF) {
      sponge_absorb(&h->trunk, tree_marker, sizeof tree_marker);
    } else if (used == 0 && h->length > 0) {
      k12_close_leaf(h);
    }
    sponge_absorb(h->length < K12_LEAF ? &h->trunk : &h->leaf, data, taken);
    h->length += taken;
    data += taken;
    length -= taken;
  }
}

/* Ends the input. If `customised`, its last bytes were a customisation string and the encoding of
 * that one's length. The output is then read from h->trunk with sponge_squeeze. */
FC_NOINLINE void k12_finish(k12 *h, bool customised) {
  static const uint8_t no_customisation = 0;
  k12_update(h, &no_customisation, customised ? 0 : 1);
  if (h->length <= K12_LEAF) {
    sponge_pad(&h->trunk, 0x07);
    return;
  }
  k12_close_leaf(h);
  /* The count of closed leaves, big-endian without leading zeros; its length; two 0xff. */
  uint64_t leaves = (h->length - 1) / K12_LEAF;
  uint8_t digits = (uint8_t)(8 - __builtin_clzll(leaves) / 8);
  uint8_t tail[11] = {[8] = digits, 0xff, 0xff};
  store_be64(tail, leaves);
  sponge_absorb(&h->trunk, tail + 8 - digits, digits + 3U);
  sponge_pad(&h->trunk, 0x06);
}

#endif
