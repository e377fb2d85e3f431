/* What the functions of include/fast_curves.h do. It is what the TypeScript does for JavaScript:
 * copy the arguments in, stream the message, and wipe. generated/library has one file for each
 * curve, which gives these steps their names and lengths. */
#ifndef FC_PROTOCOL_LIBRARY_H
#define FC_PROTOCOL_LIBRARY_H

#include "include/fast_curves.h"
#include "protocol/batch.h" /* and with it, all the module's operations */
#include "protocol/wipe.h"

typedef struct {
  const uint8_t *bytes;
  size_t length;
} input;

/* One call's arguments. Those that it lacks have no length. */
typedef struct {
  uint8_t *output;
  size_t output_length;
  input secret_key, public_key, signature, message;
} arguments;

/* The parts of a scratch buffer that single calls need. */
typedef struct {
  _Alignas(FC_SIZE_ALIGNMENT) uint8_t state[FC_SIZE_STATE];
  uint8_t result[FC_SIZE_SLOT], secret[FC_SIZE_SLOT], point[FC_SIZE_SLOT], extra[FC_SIZE_SLOT];
  uint8_t chunk[FC_SIZE_CHUNK];
} slots;

typedef fc_status steps(request *rq, const input *message);

/* An empty input may be a null pointer. */
FC_INLINE void copy_input(uint8_t *to, input from, size_t start, size_t length) {
  if (length > 0) {
    copy_bytes(to, from.bytes + start, length);
  }
}

FC_NOINLINE fc_status run_steps(steps *run, const arguments *a) {
  slots s = {0};
  request rq = {.result = s.result,
                .secret = s.secret,
                .point = s.point,
                .extra = s.extra,
                .state = s.state,
                .chunk = s.chunk};
  copy_input(s.secret, a->secret_key, 0, a->secret_key.length);
  copy_input(s.point, a->public_key, 0, a->public_key.length);
  copy_input(s.extra, a->signature, 0, a->signature.length);
  const fc_status status = run(&rq, &a->message);
  if (status != FC_STATUS_OK) {
    zero_bytes(s.result, sizeof s.result);
  }
  copy_input(a->output, (input){s.result, sizeof s.result}, 0, a->output_length);
  return status;
}

/* The 1024 bytes cover the stack frames of this file's own functions. */
DEFINE_WIPE(wipe_library_stack, sizeof(slots) + FC_STACK_BYTES + 1024)

FC_INLINE fc_status run_and_wipe(steps *run, arguments a) {
  const fc_status status = run_steps(run, &a);
  wipe_library_stack();
  return status;
}

static inline fc_status ecdh_public_key_steps(request *rq, const input *message) {
  (void)message;
  return op_exchange_public_key(rq);
}

static inline fc_status ecdh_shared_secret_steps(request *rq, const input *message) {
  (void)message;
  return op_exchange(rq);
}

#ifdef FC_HAS_SIGNATURE
/* GLS254 puts crrl's tag before a message, and ECDSA has a hash that suits each curve. */
#if CURVE_IS(gls254)
enum { TAG_BYTES = 1, TAG = 0x52, SIGNING_VARIANT = FC_VARIANT_STANDARD };
#elif CURVE_IS(b233)
enum { TAG_BYTES = 0, TAG = 0, SIGNING_VARIANT = FC_HASH_SHA256 };
#elif CURVE_IS(b409)
enum { TAG_BYTES = 0, TAG = 0, SIGNING_VARIANT = FC_HASH_SHA384 };
#else
enum { TAG_BYTES = 0, TAG = 0, SIGNING_VARIANT = FC_VARIANT_STANDARD };
#endif

/* Gives an operation its message one chunk at a time. An empty message is one chunk too. */
static inline fc_status stream(fc_status operation(const request *rq), request *rq,
                               const input *message) {
  size_t used = TAG_BYTES;
  size_t start = 0;
  rq->chunk[0] = TAG;
  rq->variant = SIGNING_VARIANT;
  rq->first = true;
  do {
    const size_t left = message->length - start;
    const size_t piece = left < FC_SIZE_CHUNK - used ? left : FC_SIZE_CHUNK - used;
    copy_input(rq->chunk + used, *message, start, piece);
    rq->length = (uint32_t)(used + piece);
    rq->last = piece == left;
    FC_TRY(operation(rq));
    start += piece;
    used = 0;
    rq->first = false;
  } while (!rq->last);
  return FC_STATUS_OK;
}

static inline fc_status signature_public_key_steps(request *rq, const input *message) {
  (void)message;
  return op_sign_expand(rq);
}

static inline fc_status signature_sign_steps(request *rq, const input *message) {
#ifdef FC_HAS_SCHNORR
  FC_TRY(op_sign_expand(rq));
  if (message->length > FC_SIZE_CHUNK - TAG_BYTES) {
    FC_TRY(stream(op_sign_commit, rq, message));
    return stream(op_sign_respond, rq, message);
  }
#endif
  return stream(op_sign_in_one_pass, rq, message);
}

static inline fc_status signature_verify_steps(request *rq, const input *message) {
  return stream(op_verify_vartime, rq, message);
}
#endif

#endif
