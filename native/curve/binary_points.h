/* What is the same in Pornin's complete group laws for all binary curves (ePrint 2022/1325): the
 * points, their negation and their tables. */
#ifndef FC_CURVE_BINARY_POINTS_H
#define FC_CURVE_BINARY_POINTS_H

#include "field/binary.h"
#include "field/invert_many.h"

/* T = XZ. */
typedef struct {
  element x, s, z, t;
} point;

typedef point addend;

/* Z = 1 and T = X. */
typedef struct {
  element x, s;
} fixed_addend;

FC_NOINLINE void point_save(uint8_t *bytes, const point *p) {
  element_encode(bytes, p->x);
  element_encode(bytes + ELEMENT_BYTES, p->s);
  element_encode(bytes + (size_t)2 * ELEMENT_BYTES, p->z);
}

FC_NOINLINE void point_restore(point *r, const uint8_t *bytes) {
  (void)element_decode(&r->x, bytes);
  (void)element_decode(&r->s, bytes + ELEMENT_BYTES);
  (void)element_decode(&r->z, bytes + (size_t)2 * ELEMENT_BYTES);
  r->t = element_mul(r->x, r->z);
}

static inline void addend_from_point(addend *r, const point *p) {
  *r = *p;
}

static inline void addend_negate(addend *r, const addend *q) {
  *r = (addend){q->x, element_add(q->s, q->t), q->z, q->t};
}

static inline void fixed_addend_negate(fixed_addend *r, const fixed_addend *q) {
  *r = (fixed_addend){q->x, element_add(q->s, q->x)};
}

/* One step of a table scan: if position == index, r must be zero and this gives a; else r. */
FC_INLINE element element_insert_at(element r, element a, int32_t position, int32_t index) {
#ifdef CLMUL_HAS_INSERT
  const word2 mask = word2_equal(position, index);
  FC_UNROLL
  for (size_t i = 0; i < sizeof r / sizeof mask; i++) {
    ((word2 *)&r)[i] = word2_insert(((word2 *)&r)[i], ((word2 *)&a)[i], mask);
  }
  return r;
#else
  return element_add(r, element_keep_at(a, position, index));
#endif
}

FC_INLINE void fixed_addend_select(fixed_addend *r, const fixed_addend *table, uint32_t count,
                                   uint32_t index, uint32_t negative) {
  element x = ELEMENT_ZERO;
  element s = ELEMENT_ZERO;
  FC_UNROLL_NATIVE
  for (int32_t i = 0; i < (int32_t)count; i++) {
    x = element_insert_at(x, table[i].x, i, (int32_t)index);
    s = element_insert_at(s, table[i].s, i, (int32_t)index);
  }
  *r = (fixed_addend){x, element_add(s, element_keep(x, ct_from_bit(negative)))};
}

#define MULTIPLY_ELEMENTS(r, a, b) (*(r) = element_mul(*(a), *(b)))
#define INVERT_ELEMENT(r, a) (*(r) = element_invert(*(a)))
DEFINE_INVERT_MANY(invert_all, element, MULTIPLY_ELEMENTS, INVERT_ELEMENT)

/* `count` is a multiple of 16. */
FC_NOINLINE void fixed_addends_from(fixed_addend *r, const addend *q, int count) {
  enum { BATCH = 16 };
  element inverses[BATCH];
  element zs[BATCH];
  for (; count > 0; count -= BATCH, r += BATCH, q += BATCH) {
    for (int i = 0; i < BATCH; i++) {
      zs[i] = q[i].z;
    }
    invert_all(inverses, zs, BATCH);
    for (int i = 0; i < BATCH; i++) {
      r[i] = (fixed_addend){element_mul(q[i].x, inverses[i]),
                            element_mul(element_mul(q[i].s, inverses[i]), inverses[i])};
    }
  }
}

#endif
