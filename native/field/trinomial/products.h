/* Products, with the optimisations of Negre and Robert that switches.h names. */
#ifndef FC_FIELD_TRINOMIAL_PRODUCTS_H
#define FC_FIELD_TRINOMIAL_PRODUCTS_H

#include "base/config.h"

/* Each of these headers defines IS_ON, GF_PRODUCT, the type gf_factor for a factor of several
 * products, and the two functions declared below. */
#if FC_METHODS
#include "methods/nist_factor.h"
#else
#include "field/trinomial/factor.h"
#endif

static void gf_prepare(switches sw, gf_factor *r, gf a);

/* ab, plus cd unless c is null. */
static gf_wide gf_multiply_prepared(switches sw, const gf_factor *a, gf b, const gf_factor *c,
                                    gf d);

FC_INLINE gf_wide gf_product(switches sw, gf a, gf b) {
  gf_factor left;
  gf_prepare(sw, &left, a);
  return gf_multiply_prepared(sw, &left, b, NULL, b);
}

GF_PRODUCT gf_wide gf_product_wide(switches sw, gf a, gf b) {
  return gf_product(sw, a, b);
}

FC_INLINE gf_wide gf_square_wide(gf a) {
  gf_wide r;
  FC_UNROLL
  for (int i = 0; i < FIELD_VECTORS; i++) {
    word4 square = clmul_square(a.v[i]);
    r.v[2 * i] = square.low;
    r.v[2 * i + 1] = square.high;
  }
  return r;
}

GF_PRODUCT gf gf_mul(switches sw, gf a, gf b) {
  return gf_reduce(gf_product(sw, a, b), IS_ON(sw, FC_SWITCH_REDUCE_LAZILY));
}

GF_PRODUCT gf gf_square(switches sw, gf a) {
  return gf_reduce(gf_square_wide(a), IS_ON(sw, FC_SWITCH_REDUCE_LAZILY));
}

GF_PRODUCT void gf_share(switches sw, gf_factor *r, gf a) {
  r->value = a;
  if (IS_ON(sw, FC_SWITCH_SHARE_FACTORS)) {
    gf_prepare(sw, r, a);
  }
}

GF_PRODUCT gf gf_mul_shared(switches sw, const gf_factor *a, gf b) {
  if (!IS_ON(sw, FC_SWITCH_SHARE_FACTORS)) {
    return gf_mul(sw, a->value, b);
  }
  return gf_reduce(gf_multiply_prepared(sw, a, b, NULL, b), IS_ON(sw, FC_SWITCH_REDUCE_LAZILY));
}

/* ab + cd */
GF_PRODUCT gf gf_dot(switches sw, gf a, gf b, gf c, gf d) {
  if (IS_ON(sw, FC_SWITCH_FUSE_SUMS)) {
    gf_factor left[2];
    gf_prepare(sw, &left[0], a);
    gf_prepare(sw, &left[1], c);
    return gf_reduce(gf_multiply_prepared(sw, &left[0], b, &left[1], d),
                     IS_ON(sw, FC_SWITCH_REDUCE_LAZILY));
  }
  if (IS_ON(sw, FC_SWITCH_REDUCE_LAZILY)) {
    return gf_reduce(gf_wide_add(gf_product_wide(sw, a, b), gf_product_wide(sw, c, d)), true);
  }
  return gf_add(gf_mul(sw, a, b), gf_mul(sw, c, d));
}

/* ab + cd, where a is a factor of other products too. */
GF_PRODUCT gf gf_dot_shared(switches sw, const gf_factor *a, gf b, gf c, gf d) {
  const bool is_lazy = IS_ON(sw, FC_SWITCH_REDUCE_LAZILY);
  if (!IS_ON(sw, FC_SWITCH_SHARE_FACTORS)) {
    return gf_dot(sw, a->value, b, c, d);
  }
  if (IS_ON(sw, FC_SWITCH_FUSE_SUMS)) {
    gf_factor other;
    gf_prepare(sw, &other, c);
    return gf_reduce(gf_multiply_prepared(sw, a, b, &other, d), is_lazy);
  }
  const gf_wide first = gf_multiply_prepared(sw, a, b, NULL, b);
  return is_lazy ? gf_reduce(gf_wide_add(first, gf_product_wide(sw, c, d)), true)
                 : gf_add(gf_reduce(first, false), gf_mul(sw, c, d));
}

/* a^2 + bc */
GF_PRODUCT gf gf_square_plus(switches sw, gf a, const gf_factor *b, gf c) {
  if (!IS_ON(sw, FC_SWITCH_REDUCE_LAZILY)) {
    return gf_add(gf_square(sw, a), gf_mul_shared(sw, b, c));
  }
  gf_wide product = IS_ON(sw, FC_SWITCH_SHARE_FACTORS) ? gf_multiply_prepared(sw, b, c, NULL, c)
                                                       : gf_product_wide(sw, b->value, c);
  return gf_reduce(gf_wide_add(gf_square_wide(a), product), true);
}

#endif
