/* Keys and Diffie-Hellman on B-233 and B-409. A secret key is an integer from 1 to n - 1, and the
 * shared secret is the x of d*Q, or of 2d*Q in NIST's cofactor form. */
#ifndef FC_PROTOCOL_NIST_ECDH_H
#define FC_PROTOCOL_NIST_ECDH_H

#include "curve/nist/curve.h"
#include "protocol/group.h"

/* Validates in full. Without `with_y`, a compressed key's y is not computed. */
FC_NOINLINE fc_status load_public_key(decoded *r, const request *rq, bool with_y) {
  const uint8_t *bytes = rq->scratch->point;
  gf equation;
  if (rq->parameter & FC_FLAG_LONG_KEY) {
    FC_TRY(decode_uncompressed(r, bytes));
  } else {
    FC_TRY(with_y ? decode_point(r, bytes) : decode_x(r, &equation, bytes));
  }
  return ct_declassify(r->neutral) ? FC_STATUS_NEUTRAL : check_member(r);
}

FC_NOINLINE fc_status derive_public_key(const request *rq) {
  scalar d;
  point p;
  FC_TRY(scalar_load_key(&d, rq->scratch->secret));
  multiply_comb(&p, &d);
  point_encode_as(rq->scratch->result, &p, rq->parameter & FC_FLAG_LONG_RESULT);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status check_public_key(const request *rq) {
  decoded p;
  return load_public_key(&p, rq, false);
}

FC_NOINLINE fc_status convert_public_key_vartime(const request *rq) {
  decoded p;
  FC_TRY(load_public_key(&p, rq, true));
  affine_encode(rq->scratch->result, &p.at, gf_times(p.at.y, gf_invert(p.at.x)),
                rq->parameter & FC_FLAG_LONG_RESULT);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status ecdh_exchange(const request *rq) {
  scalar d;
  decoded peer;
  ladder_pair shared;
  FC_TRY(scalar_load_key(&d, rq->scratch->secret));
  FC_TRY(load_public_key(&peer, rq, false));
  if (rq->parameter & FC_FLAG_COFACTOR) {
    scalar_add(&d, &d, &d);
  }
  ladder(FASTEST, &shared, peer.at.x, &d);
  gf_encode(rq->scratch->result, gf_times(shared.x1, gf_invert(shared.z1)));
  return FC_STATUS_OK;
}

#endif
