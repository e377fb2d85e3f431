/* The protocol "eac331 v1" of docs/internals/e331.md. The shared secret is x, or x^3 with FC_VARIANT_XY. */
#ifndef FC_PROTOCOL_E331_ECDH_H
#define FC_PROTOCOL_E331_ECDH_H

#include "curve/e331/encoding.h"
#include "protocol/secret_key.h"
#include "protocol/tile.h"

/* Runs the key's chain on the point in (x0, y0), and encodes the whole resulting point. */
FC_INLINE fc_status multiply_by_chain(chain *c, const request *rq) {
  fp z;
  chain_run(c, &z, rq->secret);
  chain_encode(rq->result, c, &z);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_exchange_public_key(const request *rq) {
  chain c;
  FC_TRY(refuse_zero_key(rq->secret));
  fp_from_small(&c.x0, GENERATOR_X);
  fp_from_small(&c.y0, GENERATOR_Y);
  return multiply_by_chain(&c, rq);
}

FC_NOINLINE fc_status op_multiply_by_chain(const request *rq) {
  chain c;
  FC_TRY(refuse_zero_key(rq->secret));
  FC_TRY(chain_decode(&c, rq->point));
  return multiply_by_chain(&c, rq);
}

FC_NOINLINE fc_status op_exchange_check_key(const request *rq) {
  chain c;
  return chain_decode(&c, rq->point);
}

/* x = X/Z^2. Z is the sixth register, which only this form has. */
FC_NOINLINE void ecdh_x(chain *c, const uint8_t *key) {
  fp z;
  chain_run(c, &z, key);
  fp_square(&c->w, &z);
}

/* x^3 = b X^3/(Y^2 - X^3), because Y^2 = X^3 + b Z^6. */
FC_NOINLINE void ecdh_x_cubed(chain *c, const uint8_t *key) {
  chain_run(c, NULL, key);
  fp_cube(&c->x1, &c->x1);
  fp_square(&c->w, &c->y1);
  fp_sub(&c->w, &c->w, &c->x1);
  fp_from_small(&c->x0, CURVE_B);
  fp_mul(&c->x1, &c->x1, &c->x0);
}

/* Leaves the shared secret as the fraction x1/w, where w is never zero. */
FC_INLINE fc_status ecdh_fraction(chain *c, const request *rq) {
  FC_TRY(refuse_zero_key(rq->secret));
  FC_TRY(chain_decode(c, rq->point));
  if (rq->variant == FC_VARIANT_XY) {
    ecdh_x_cubed(c, rq->secret);
  } else {
    ecdh_x(c, rq->secret);
  }
  return FC_STATUS_OK;
}

FC_INLINE void encode_fraction(const request *rq, fp *numerator, const fp *inverse) {
  fp_mul(numerator, numerator, inverse);
  fp_encode(rq->result, numerator);
}

FC_NOINLINE fc_status op_exchange(const request *rq) {
  chain c;
  FC_TRY(ecdh_fraction(&c, rq));
  fp_invert(&c.w, &c.w);
  encode_fraction(rq, &c.x1, &c.w);
  return FC_STATUS_OK;
}

/* The accepted items share one inversion, in which the refused ones have no part. */
FC_NOINLINE fc_status op_exchange_batch(tile *t) {
  const request *accepted[FC_TILE_ITEMS];
  fp numerators[FC_TILE_ITEMS];
  fp denominators[FC_TILE_ITEMS];
  fp inverses[FC_TILE_ITEMS];
  int count = 0;
  for (int i = 0; i < t->count; i++) {
    chain c;
    t->status[i] = ecdh_fraction(&c, &t->item[i]);
    if (t->status[i] == FC_STATUS_OK) {
      accepted[count] = &t->item[i];
      numerators[count] = c.x1;
      denominators[count++] = c.w;
    }
  }
  if (count > 0) {
    fp_invert_many(inverses, denominators, count);
  }
  for (int i = 0; i < count; i++) {
    encode_fraction(accepted[i], &numerators[i], &inverses[i]);
  }
  return FC_STATUS_OK;
}

#endif
