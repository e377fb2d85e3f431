/* Batches of multiples of the generator, on the curves that have lanes for them. */
#ifndef FC_PROTOCOL_FIXED_BASE_H
#define FC_PROTOCOL_FIXED_BASE_H

#include "protocol/secret_key.h"
#include "protocol/tile.h"

#if CURVE_IS(fourq) || CURVE_IS(ted127)
#include "protocol/edwards_base.h"
#elif CURVE_IS(gls254)
#include "protocol/gls254_base.h"
#else
#error "this curve has no such batches"
#endif

/* Encodes k[i]*G as the result of item i, whatever its status. Each scalar is reduced. */
static void multiply_base_tile(tile *t, const scalar k[]);

/* The same for the scalars that `load` makes of the items' secrets, which it may refuse. */
FC_NOINLINE fc_status multiply_base_by(tile *t, secret_loader *load) {
  scalar k[FC_TILE_ITEMS];
  for (int i = 0; i < t->count; i++) {
    t->status[i] = load_or_zero(&k[i], &t->item[i], load);
  }
  multiply_base_tile(t, k);
  return FC_STATUS_OK;
}

static inline fc_status op_multiply_base_batch(tile *t) {
  return multiply_base_by(t, load_any_scalar);
}

/* For a shared secret that binds one's own public key. Unless the items' secrets are expanded and so
 * have that key, it is derived. This overwrites the results. */
FC_NOINLINE void load_own_keys(uint8_t keys[][POINT_BYTES], tile *t, secret_loader *load) {
  const bool is_expanded = t->op == FC_OP_EXCHANGE_EXPANDED;
  if (!is_expanded) {
    (void)multiply_base_by(t, load);
  }
  for (int i = 0; i < t->count; i++) {
    const request *rq = &t->item[i];
    copy_bytes(keys[i], is_expanded ? rq->secret + SCALAR_BYTES : rq->result, POINT_BYTES);
  }
}

#endif
