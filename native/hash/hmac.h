/* HMAC (RFC 2104) over the hashes of sha.h. */
#ifndef FC_HASH_HMAC_H
#define FC_HASH_HMAC_H

#include "hash/sha.h"

/* The hashes after their padded keys, kept for several messages. */
typedef struct {
  sha inner, outer;
} hmac_key;

/* The key is as long as a digest. */
FC_NOINLINE void hmac_set_key(hmac_key *r, uint32_t kind, const uint8_t *key) {
  uint8_t padded[SHA512_BLOCK] = {0};
  copy_bytes(padded, key, sha_digest_bytes(kind));
  for (int pass = 0; pass < 2; pass++) {
    sha *h = pass == 0 ? &r->inner : &r->outer;
    for (size_t i = 0; i < sizeof padded; i++) {
      padded[i] ^= pass == 0 ? 0x36 : 0x36 ^ 0x5c;
    }
    sha_init(h, kind);
    sha_update(h, padded, sha_is_wide(kind) ? SHA512_BLOCK : SHA256_BLOCK);
  }
}

/* `out` may overlap the message. */
FC_NOINLINE void hmac(uint8_t *out, const hmac_key *key, const uint8_t *message, size_t length) {
  uint8_t digest[SHA512_DIGEST];
  sha h = key->inner;
  sha_update(&h, message, length);
  sha_final(&h, digest);
  h = key->outer;
  sha_update(&h, digest, sha_digest_bytes(h.kind));
  sha_final(&h, digest);
  copy_bytes(out, digest, sha_digest_bytes(h.kind));
}

#endif
