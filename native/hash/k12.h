/* KT128 (KangarooTwelve, RFC 9861). */
#ifndef FC_HASH_K12_H
#define FC_HASH_K12_H

#include "hash/input.h"
#include "hash/keccak.h"

#ifdef HASH_VECTOR_BYTES
#include "hash/lanes.h"
#endif

enum { SPONGE_RATE = 168, K12_LEAF = 8192, K12_CHAINING_VALUE = 32, K12_DIGEST = 64 };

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

FC_INLINE void sponge_xor_byte(sponge *s, uint64_t position, uint8_t byte) {
  s->lanes[position / 8] ^= (uint64_t)byte << (8 * (position % 8));
}

FC_NOINLINE void sponge_absorb(sponge *s, const uint8_t *data, size_t length) {
  while (length > 0) {
    const size_t at = (size_t)s->position;
    const size_t most = length < SPONGE_RATE - at ? length : SPONGE_RATE - at;
    const size_t words = at % 8 == 0 ? most / 8 : 0;
    const size_t taken = words > 0 ? 8 * words : 1;
    for (size_t i = 0; i < words; i++) {
      s->lanes[at / 8 + i] ^= load_le64(data + 8 * i);
    }
    if (words == 0) {
      sponge_xor_byte(s, at, *data);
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

#ifdef HASH_VECTOR_BYTES
DEFINE_KECCAK(keccak_permute_lanes, lanes64, (void))

/* For messages of one leaf. */
FC_NOINLINE void k12_lanes(hash_input *in, int count) {
  const block_shape shape = {LANES_64, SPONGE_RATE, 2, {0, 0x07}};
  uint8_t blocks[LANES_64][SPONGE_RATE];
  lanes64 state[25] = {0};
  for (size_t at = 0; read_blocks((uint8_t *)blocks, in, count, at, shape); at += SPONGE_RATE) {
    union {
      uint64_t word[SPONGE_RATE / 8][LANES_64];
      lanes64 vector[SPONGE_RATE / 8];
    } rows;
    for (int lane = 0; lane < LANES_64; lane++) {
      if (lane < count && ends_in_block(&in[lane], at, shape)) {
        blocks[lane][SPONGE_RATE - 1] ^= 0x80;
      }
      for (size_t i = 0; i < SPONGE_RATE / 8; i++) {
        rows.word[i][lane] = load_le64(blocks[lane] + 8 * i);
      }
    }
    for (size_t i = 0; i < SPONGE_RATE / 8; i++) {
      state[i] ^= rows.vector[i];
    }
    keccak_permute_lanes(state);
    for (int lane = 0; lane < count; lane++) {
      for (size_t i = 0; i < K12_DIGEST / 8 && ends_in_block(&in[lane], at, shape); i++) {
        store_le64(in[lane].head + 8 * i, state[i][lane]);
      }
    }
  }
}
#endif

/* Digests of K12_DIGEST bytes, with no customisation string. */
FC_NOINLINE void k12_many(hash_input *in, int count) {
  int done = 0;
#ifdef HASH_VECTOR_BYTES
  int single_leaves = 0;
  while (single_leaves < count && input_length(&in[single_leaves]) < K12_LEAF) {
    single_leaves++;
  }
  done = hash_in_lanes(k12_lanes, LANES_64, in, single_leaves);
#endif
  for (in += done; done < count; done++, in++) {
    k12 h;
    k12_init(&h);
    k12_update(&h, in->head, in->head_length);
    k12_update(&h, in->body, in->body_length);
    k12_finish(&h, false);
    sponge_squeeze(&h.trunk, in->head, K12_DIGEST);
  }
}

#endif
