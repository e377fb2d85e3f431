/* Ted127's competing multiplications. The variant is an fc_sac, or for a fixed base a place in
 * PAPER_COMBS. Like the paper, all of them make one product at a time. */
#ifndef FC_METHODS_TED127_H
#define FC_METHODS_TED127_H

#include "curve/comb_shape.h"
#include "curve/edwards/decoded.h"
#include "methods/regular_window.h"
#include "methods/sac_variants.h"
#include "methods/ted127_dedicated.h"
#include "methods/ted127_halves.h"
#include "protocol/request.h"

#if KERNEL_IS(simd128)
#include "curve/comb_tabulate.h"
PAPER_COMBS(DEFINE_LAZY_COMB)
#else
#include "generated/ted127/paper_combs.h"
#endif

/* Recodes the sub-scalars with their signs, which costs one more column. */
FC_NOINLINE void multiply_extended(point *p, const scalar *k) {
  point images[4];
  sub_scalar parts[4];
  decompose(parts, k);
  endomorphism_images(images, p);
  multiply_sac(p, images, parts, SAC_COLUMNS + 1);
}

FC_INLINE void point_map(void endomorphism(extended *, const projective *), point *r,
                         const point *p) {
  projective base;
  extended image;
  point_to_projective(&base, p);
  endomorphism(&image, &base);
  point_from_extended(r, &image);
}

FC_NOINLINE void multiply_windowed(point *p, const scalar *k) {
  const point base = *p;
  point image;
  sub_scalar parts[2];
  decompose_in_two(parts, k);
  point_map(psi, &image, p);
  multiply_sac_windowed(p, &base, &image, parts, 128);
}

/* Psi takes the first pair's table to the second's. */
FC_NOINLINE void multiply_partitioned(point *p, const scalar *k) {
  point entries[2][2] = {{*p}};
  addend tables[2][2];
  sub_scalar parts[4];
  decompose(parts, k);
  point_map(phi, &entries[0][1], p);
  point_add_point(&entries[0][1], &entries[0][1], p);
  for (int u = 0; u < 2; u++) {
    point_map(psi, &entries[1][u], &entries[0][u]);
    addend_from_point(&tables[0][u], &entries[0][u]);
    addend_from_point(&tables[1][u], &entries[1][u]);
  }
  multiply_sac_partitioned(p, tables, parts);
}

FC_NOINLINE void multiply_regular(point *p, const scalar *k) {
  point images[4];
  sub_scalar parts[4];
  decompose_unsigned(parts, images, p, k);
  multiply_regular_window(p, images, parts);
}

FC_NOINLINE void multiply_unprotected_vartime(point *p, const scalar *k) {
  addend multiples[MULTIPLES_COUNT(ONE_TIME_WIDTH)];
  wnaf_terms terms;
  prepare_multiples(multiples, p, ONE_TIME_WIDTH);
  wnaf_terms_vartime(&terms, k, multiples, ONE_TIME_WIDTH);
  point_set_neutral(p);
  bool started = false;
  for (int i = WNAF_DIGITS - 1; i >= 0; i--) {
    point_double_times(p, started);
    for (int j = 0; j < 4; j++) {
      wnaf_add_vartime(p, &terms, j, i);
      started |= terms.digits[j][i] != 0;
    }
  }
}

typedef void method(point *p, const scalar *k);

#define DEFINE_COMB_METHOD(tables, ...)                                                            \
  FC_NOINLINE void multiply_by_##tables(point *p, const scalar *k) {                               \
    comb_run(comb_scan, p, k, tables(), (comb_shape){__VA_ARGS__});                                \
  }
#define COMB_METHOD(tables, ...) multiply_by_##tables,

PAPER_COMBS(DEFINE_COMB_METHOD)

FC_NOINLINE fc_status run_method(method *multiply, point *p, const request *rq) {
  scalar k;
  scalar_load_reduced(&k, rq->secret);
  multiply(p, &k);
  point_encode(rq->result, p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status run_method_on_point(method *multiply, const request *rq) {
  affine base;
  point p;
  FC_TRY(decode_in_group(&base, rq->point));
  point_from_affine(&p, &base);
  return run_method(multiply, &p, rq);
}

static inline fc_status op_multiply_base(const request *rq) {
  static method *const combs[] = {PAPER_COMBS(COMB_METHOD)};
  point p;
  return rq->variant < sizeof combs / sizeof *combs ? run_method(combs[rq->variant], &p, rq)
                                                    : FC_STATUS_BAD_COMMAND;
}

static inline fc_status op_multiply(const request *rq) {
  static method *const forms[] = {
      [FC_SAC_PLAIN] = multiply_in_group,      [FC_SAC_EXTENDED] = multiply_extended,
      [FC_SAC_WINDOWED] = multiply_windowed,   [FC_SAC_PARTITIONED] = multiply_partitioned,
      [FC_SAC_DEDICATED] = multiply_dedicated, [FC_SAC_REGULAR_WINDOW] = multiply_regular,
  };
  return rq->variant < sizeof forms / sizeof *forms ? run_method_on_point(forms[rq->variant], rq)
                                                    : FC_STATUS_BAD_COMMAND;
}

static inline fc_status op_multiply_vartime(const request *rq) {
  return run_method_on_point(multiply_unprotected_vartime, rq);
}

#endif
