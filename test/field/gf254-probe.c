/* A module that applies one kernel of GF(2^254) to raw words, the lazy top bits included.
 * The operands are in `secret` and `point`. The order of the cases is that of gf254.test.js. */
#if defined(PROBE_VPCLMUL)
#include "base/x64_target.h"
FC_TARGET_BEGIN("avx2,pclmul,vpclmulqdq")
#include "field/gf254/vpclmul.h"
#elif defined(PROBE_X64)
#include "base/x64_target.h"
FC_TARGET_BEGIN("avx2,pclmul")
#include "field/clmul/x64.h"
#include "field/gf254/pair.h"
#else
#include "field/clmul/portable.h"
#include "field/gf254/pair.h"
#endif
#include "field/gf254/field.h"
#include "include/fast_curves.h"

FC_NOINLINE void probe(fc_scratch *s, uint32_t command) {
  gf254 a;
  gf254 b;
  copy_bytes(&a, s->secret, sizeof a);
  copy_bytes(&b, s->point, sizeof b);
  const gf254 solution = gf254_solve_quadratic(a);
  const gf254 results[] = {
      a,
      gf254_mul(a, b),
      gf254_square(a),
      gf254_dot(a, b, b, b),
      gf254_shift(a, 54),
      gf254_mul(gf254_invert(a), a),
      gf254_square(gf254_root(a)),
      gf254_add3(gf254_square(solution), solution, gf254_keep(GF254_U, gf254_trace(a))),
  };
  gf254_encode(s->extra, results[command % 8]);
}
#if defined(PROBE_VPCLMUL) || defined(PROBE_X64)
FC_TARGET_END
#endif

fc_module fc_probe;
fc_status fc_probe(fc_scratch *s, uint32_t command) {
  probe(s, command);
  return FC_STATUS_OK;
}
