/* The hashes and keys of the protocol "ted127 v1", which docs/internals/ted127.md specifies. */
#ifndef FC_PROTOCOL_TED127_KEYS_H
#define FC_PROTOCOL_TED127_KEYS_H

#include "hash/sha512.h"
#include "protocol/hash_purpose.h"

/* Every hash starts with the protocol's name and the purpose. */
FC_NOINLINE void schnorr_label(hash_input *in, hash_purpose purpose) {
  uint8_t label[] = "ted127 v1";
  label[sizeof label - 1] = (uint8_t)purpose;
  input_extend_head(in, label, sizeof label);
}

#endif
