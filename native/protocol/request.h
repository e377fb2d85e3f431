/* One call into the core, and how a hash is kept from one chunk of a message to the next. */
#ifndef FC_PROTOCOL_REQUEST_H
#define FC_PROTOCOL_REQUEST_H

#include "base/words.h"
#include "generated/abi.h"

/* The slots of the scratch buffer, or for an item of a batch, its parts of them. */
typedef struct {
  uint8_t *result, *secret, *point, *extra, *state, *chunk, *output, *table, *buckets;
  const uint8_t *lengths;
  fc_op op;
  bool first, last;
  uint8_t variant;
  uint32_t length;
} request;

/* Returns from the calling function if `call` refuses. */
#define FC_TRY(call)                                                                               \
  do {                                                                                             \
    fc_status tried = (call);                                                                      \
    if (tried != FC_STATUS_OK) {                                                                   \
      return tried;                                                                                \
    }                                                                                              \
  } while (0)

/* The first bytes of the state. message_check.h has the rest. */
enum { SAVED_HASH_BYTES = 512 };

#define STATE_SAVE(rq, object)                                                                     \
  do {                                                                                             \
    _Static_assert(sizeof(object) <= SAVED_HASH_BYTES,                                             \
                   "the state does not fit the scratch buffer");                                   \
    copy_bytes((rq)->state, &(object), sizeof(object));                                            \
  } while (0)

#define STATE_RESTORE(rq, object) copy_bytes(&(object), (rq)->state, sizeof(object))

/* Feeds the chunk to `hash`, which the caller has started if the chunk is the first. Unless it is
 * the last, returns from the calling function, to be called again. */
#define ABSORB_MESSAGE(rq, hash, update)                                                           \
  do {                                                                                             \
    if (!(rq)->first) {                                                                            \
      STATE_RESTORE(rq, hash);                                                                     \
    }                                                                                              \
    update(&(hash), (rq)->chunk, (rq)->length);                                                    \
    if (!(rq)->last) {                                                                             \
      STATE_SAVE(rq, hash);                                                                        \
      return FC_STATUS_OK;                                                                         \
    }                                                                                              \
  } while (0)

#endif
