/* expand_message_xmd (RFC 9380) over SHA-512. */
#ifndef FC_HASH_XMD_H
#define FC_HASH_XMD_H

#include "hash/sha512.h"

/* The message goes into `h` between xmd_init and xmd_final. It follows a block of zeros. */
static inline void xmd_init(sha512 *h) {
  copy_bytes(h->chain, SHA512_AFTER_ZEROS, sizeof h->chain);
  h->length = SHA512_BLOCK;
}

static inline void xmd_close_block(sha512 *h, uint8_t *digest, uint8_t index, const uint8_t *domain,
                                   uint8_t domain_length) {
  sha512_update(h, &index, 1);
  sha512_update(h, domain, domain_length);
  sha512_update(h, &domain_length, 1);
  sha512_final(h, digest);
}

/* `out` has room for `length` rounded up to whole digests. */
static inline void xmd_final(sha512 *h, uint8_t *out, size_t length, const uint8_t *domain,
                             uint8_t domain_length) {
  const uint8_t length_bytes[2] = {(uint8_t)(length >> 8), (uint8_t)length};
  uint8_t seed[SHA512_DIGEST];
  uint8_t block[SHA512_DIGEST] = {0};
  sha512_update(h, length_bytes, sizeof length_bytes);
  xmd_close_block(h, seed, 0, domain, domain_length);
  for (size_t i = 0; i * SHA512_DIGEST < length; i++) {
    for (size_t j = 0; j < SHA512_DIGEST; j++) {
      block[j] ^= seed[j];
    }
    sha512_init(h);
    sha512_update(h, block, sizeof block);
    xmd_close_block(h, block, (uint8_t)(i + 1), domain, domain_length);
    copy_bytes(out + i * SHA512_DIGEST, block, sizeof block);
  }
}

#endif
