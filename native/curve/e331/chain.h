/* Euclidean addition chains on y^2 = x^3 + 3 (Herbaut, Méloni and Véron, 2021).
 *
 * From (U, V) = (P, phi(P)), each bit of the key takes a small step to (U, U + V) or a big one to
 * (V, U + V). At most half of the steps are big, which keeps U and V apart from each other, from
 * each other's negatives and from the neutral element: docs/internals/e331.md has the argument. */
#ifndef FC_CURVE_E331_CHAIN_H
#define FC_CURVE_E331_CHAIN_H

#include "generated/e331/constants.h"

#if KERNEL_IS(portable) || KERNEL_IS(simd128) || KERNEL_IS(arm64)
#include "curve/e331/serial.h"
#elif KERNEL_IS(x64)
#include "curve/e331/x64.h"
#else
#error "E331 has no such kernel"
#endif

/* From U and V with Z = 1, the same y and reduced coordinates, takes CHAIN_ADDITIONS steps and
 * leaves V in (x1, y1, z). `z` may be null. */
static void chain_steps(chain *c, fp *z, const uint8_t *big);

/* Takes a point of the curve in (x0, y0), both reduced, to its multiple in (x1, y1, z). */
FC_NOINLINE void chain_run(chain *c, fp *z, const uint8_t key[CHAIN_BYTES]) {
  /* The set bits are the big steps, unless more than half are set. */
  const ct_mask heavy = ct_from_bit((CHAIN_BITS / 2 - chain_weight(key)) >> 63);
  uint8_t big[CHAIN_BYTES + 1] = {0};
  for (int i = 0; i < CHAIN_BYTES; i++) {
    big[i] = (uint8_t)(key[i] ^ heavy);
  }
  fp_from_integer(&c->w, &BETA);
  fp_mul(&c->x1, &c->x0, &c->w);
  c->y1 = c->y0;
  chain_steps(c, z, big);
}

#endif
