/* A whole message for one of the *_many functions, which hash several at once. */
#ifndef FC_HASH_INPUT_H
#define FC_HASH_INPUT_H

#include "base/config.h"
#include "base/words.h"

/* The message is `head` and then `body`. Its digest replaces the head. */
typedef struct {
  uint8_t head[112];
  uint32_t head_length, body_length;
  const uint8_t *body;
} hash_input;

FC_INLINE void input_start(hash_input *in, const uint8_t *body, uint32_t body_length) {
  in->head_length = 0;
  in->body_length = body_length;
  in->body = body;
}

FC_INLINE void input_extend_head(hash_input *in, const void *bytes, uint32_t length) {
  FC_ASSERT(in->head_length + length <= sizeof in->head);
  copy_bytes(in->head + in->head_length, bytes, length);
  in->head_length += length;
}

/* Each message gets a lane of a vector, where vectors are wide enough to gain by that. */
#if KERNEL_IS(avx512)
#define HASH_VECTOR_BYTES 64
#elif KERNEL_IS(x64) || KERNEL_IS(vpclmul)
#define HASH_VECTOR_BYTES 32
#endif

#endif
