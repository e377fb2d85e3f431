/* A module that applies one kernel of a trinomial field to raw words, under any switches. The
 * command is 16 times the switches, plus a case in the order of trinomial.test.js. */
#ifndef FC_UNIT
#define FC_UNIT FC_UNIT_b233_methods_portable()
#endif

#include "base/target.h"
#include "generated/abi.h"

FC_TARGET_BEGIN
#include "field/trinomial/invert.h"
#include "methods/nist_half_trace_vartime.h"

FC_NOINLINE void probe(fc_scratch *s, switches sw, uint32_t which) {
  gf a;
  gf b;
  gf_factor shared;
  copy_bytes(&a, s->secret, sizeof a);
  copy_bytes(&b, s->point, sizeof b);
  gf_share(sw, &shared, b);
  const gf solution = gf_half_trace(a);
  const gf results[] = {
      a,
      gf_mul(sw, a, b),
      gf_square(sw, a),
      gf_dot(sw, a, b, b, b),
      gf_square_plus(sw, a, &shared, a),
      gf_times(gf_invert(a), a),
      gf_squared(gf_root(a)),
      gf_add3(gf_squared(solution), solution, gf_keep(GF_ONE, gf_trace(a))),
      gf_dot_shared(sw, &shared, a, a, a),
      gf_add(half_trace_vartime(half_trace_table(), a), solution),
  };
  const gf result = gf_canonical(results[which]);
  copy_bytes(s->result, &result, sizeof result);
}

fc_module fc_probe;
fc_status fc_probe(fc_scratch *s, uint32_t command) {
  probe(s, command / 16, command % 16);
  return FC_STATUS_OK;
}
FC_TARGET_END
