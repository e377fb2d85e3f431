/* Diffie-Hellman on Ted127. The shared secret is the encoding of s*8*A. */
#ifndef FC_PROTOCOL_TED127_ECDH_H
#define FC_PROTOCOL_TED127_ECDH_H

#include "protocol/secret_key.h"
#include "protocol/ted127_keys.h"

static inline fc_status ecdh_load_secret(scalar *s, const request *rq) {
  hash_input in;
  FC_TRY(refuse_zero_key(rq->secret));
  input_start(&in, NULL, 0);
  schnorr_label(&in, HASH_OF_KEY);
  input_extend_head(&in, rq->secret, SCHNORR_PART);
  sha512_many(&in, 1);
  return scalar_load_nonzero(s, in.head);
}

static inline bool ecdh_is_uncompressed(const request *rq) {
  (void)rq;
  return false;
}

static inline void ecdh_finish(const request *rq) {
  (void)rq;
}

#endif
