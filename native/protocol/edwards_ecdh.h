/* The steps that Diffie-Hellman on FourQ and on Ted127 share: the shared point is the secret scalar
 * times the cofactor times the peer's key. Each curve defines the three functions declared here. */
#ifndef FC_PROTOCOL_EDWARDS_ECDH_H
#define FC_PROTOCOL_EDWARDS_ECDH_H

#include "protocol/edwards_schnorr.h"
#include "protocol/schnorr_dispatch.h"

static fc_status ecdh_load_secret(scalar *k, const request *rq);

/* Decodes the peer's key, and gives its key_into_group. */
FC_NOINLINE fc_status load_public_key(point *p, const request *rq);

/* Writes the result: a public key or a shared secret, as the operation asks. */
static void ecdh_encode(const request *rq, const point *p);

FC_NOINLINE fc_status ecdh_public_key(const request *rq) {
  scalar k;
  point p;
  FC_TRY(ecdh_load_secret(&k, rq));
  multiply_comb(&p, &k);
  ecdh_encode(rq, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status ecdh_check_key(const request *rq) {
  point p;
  return load_public_key(&p, rq);
}

FC_NOINLINE fc_status ecdh_exchange(const request *rq) {
  scalar k;
  point p;
  FC_TRY(ecdh_load_secret(&k, rq));
  FC_TRY(load_public_key(&p, rq));
  scalar_times_cofactor_rest(&k);
  multiply_member(&p, &k);
  ecdh_encode(rq, &p);
  return FC_STATUS_OK;
}

/* Every operation that both curves have. */
static inline fc_status edwards_dispatch(const request *rq) {
  switch (rq->op) {
  case FC_OP_EXCHANGE_PUBLIC_KEY:
    return ecdh_public_key(rq);
  case FC_OP_EXCHANGE_CHECK_KEY:
    return ecdh_check_key(rq);
  case FC_OP_EXCHANGE:
    return ecdh_exchange(rq);
  default:
    return schnorr_dispatch(rq);
  }
}

#endif
