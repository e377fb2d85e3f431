/* Candidates for ECDSA's nonce, from the key and the message (RFC 6979). */
#ifndef FC_PROTOCOL_RFC6979_H
#define FC_PROTOCOL_RFC6979_H

#include "hash/hmac.h"
#include "scalar/modular.h"

/* The leftmost ORDER_BITS bits of a string, leading zeros counted. */
static inline void scalar_from_leading_bits(scalar *r, const uint8_t *bytes, size_t length) {
  enum { EXCESS = 8 * SCALAR_WIRE_BYTES - ORDER_BITS };
  *r = (scalar){{0}};
  reverse_bytes((uint8_t *)r->word, bytes, length < SCALAR_WIRE_BYTES ? length : SCALAR_WIRE_BYTES);
  for (int i = 0; length >= SCALAR_WIRE_BYTES && i < SCALAR_WORDS; i++) {
    r->word[i] =
        r->word[i] >> EXCESS | (i + 1 < SCALAR_WORDS ? r->word[i + 1] << (64 - EXCESS) : 0);
  }
}

/* HMAC_DRBG. `input` holds V, a separator, the key and the message. */
typedef struct {
  hmac_key key;
  size_t digest_bytes;
  uint8_t input[SHA512_DIGEST + 1 + 2 * SCALAR_WIRE_BYTES];
} nonce_source;

static inline void nonce_reseed(nonce_source *s, uint8_t separator, size_t seed_bytes) {
  uint8_t key[SHA512_DIGEST];
  s->input[s->digest_bytes] = separator;
  hmac(key, &s->key, s->input, s->digest_bytes + 1 + seed_bytes);
  hmac_set_key(&s->key, s->key.inner.kind, key);
  hmac(s->input, &s->key, s->input, s->digest_bytes);
}

static inline void nonce_start(nonce_source *s, uint32_t kind, const scalar *d, const scalar *e) {
  static const uint8_t zeros[SHA512_DIGEST];
  s->digest_bytes = sha_digest_bytes(kind);
  __builtin_memset(s->input, 1, s->digest_bytes);
  scalar_store(s->input + s->digest_bytes + 1, d);
  scalar_store(s->input + s->digest_bytes + 1 + SCALAR_WIRE_BYTES, e);
  hmac_set_key(&s->key, kind, zeros);
  nonce_reseed(s, 0, (size_t)2 * SCALAR_WIRE_BYTES);
  nonce_reseed(s, 1, (size_t)2 * SCALAR_WIRE_BYTES);
}

static inline void nonce_draw(scalar *k, nonce_source *s) {
  uint8_t stream[SCALAR_WIRE_BYTES + SHA512_DIGEST];
  for (size_t used = 0; used < SCALAR_WIRE_BYTES; used += s->digest_bytes) {
    hmac(s->input, &s->key, s->input, s->digest_bytes);
    copy_bytes(stream + used, s->input, s->digest_bytes);
  }
  scalar_from_leading_bits(k, stream, SCALAR_WIRE_BYTES);
}

#endif
