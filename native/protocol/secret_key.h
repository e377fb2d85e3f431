/* Which secret keys are refused. A key of all zeros was wiped or never filled, and anyone could
 * compute its results, so no scheme accepts it. */
#ifndef FC_PROTOCOL_SECRET_KEY_H
#define FC_PROTOCOL_SECRET_KEY_H

#include "protocol/request.h"
#include "scalar/modular.h"

/* For a key that is hashed or recoded, so that any bytes but all zeros are valid. */
static inline fc_status refuse_zero_key(const uint8_t key[32]) {
  const uint64_t bits =
      load_le64(key) | load_le64(key + 8) | load_le64(key + 16) | load_le64(key + 24);
  return ct_declassify(ct_is_zero(bits)) ? FC_STATUS_ZERO_KEY : FC_STATUS_OK;
}

/* Reads a secret key or a divisor, which must not be 0 modulo the order. */
static inline fc_status scalar_load_nonzero(scalar *r, const uint8_t *bytes) {
  scalar_load_reduced(r, bytes);
  return ct_declassify(scalar_is_zero(r)) ? FC_STATUS_ZERO_SCALAR : FC_STATUS_OK;
}

/* Reads a secret key that is a scalar from 1 to n - 1, for the order n. */
static inline fc_status scalar_load_key(scalar *r, const uint8_t *bytes) {
  scalar_load(r, bytes);
  if (!ct_declassify(scalar_is_reduced(r))) {
    return FC_STATUS_SCALAR_TOO_LARGE;
  }
  return ct_declassify(scalar_is_zero(r)) ? FC_STATUS_ZERO_KEY : FC_STATUS_OK;
}

/* Makes a scalar of an item's secret, or refuses it. */
typedef fc_status secret_loader(scalar *k, const request *rq);

static inline fc_status load_any_scalar(scalar *k, const request *rq) {
  scalar_load_reduced(k, rq->secret);
  return FC_STATUS_OK;
}

/* A refused item still fills its lane, with a zero. */
static inline fc_status load_or_zero(scalar *k, const request *rq, secret_loader *load) {
  const fc_status status = load(k, rq);
  if (status != FC_STATUS_OK) {
    *k = (scalar){{0}};
  }
  return status;
}

#endif
