/* A module that shows what GLS254's lanes make of an encoded point P. Command 0 gives the base on
 * which they would work. Command 1 takes a signature too, and gives its commitment for the key P. */
#ifndef FC_UNIT
#define FC_UNIT FC_UNIT_gls254_portable()
#endif

#include "base/target.h"
#include "generated/abi.h"

FC_TARGET_BEGIN
#include "curve/gls254/base_lanes.h"
#include "protocol/request.h"

fc_module fc_probe;
fc_status fc_probe(fc_scratch *s, uint32_t command) {
  static lanes_workspace w;
  lane_item *item = &w.item[0];
  decoded p;
  FC_TRY(decode_point(&p, s->secret));
  item_set_base(item, &p, s->result);
  if (command == 0) {
    gf254_encode(s->result, gf254_from_parts(item->base[0], item->base[1]));
    gf254_encode(s->result + GF254_BYTES, gf254_from_parts(item->base[2], item->base[3]));
    return FC_STATUS_OK;
  }
  const uint64_t challenge[2] = {load_le64(s->point), load_le64(s->point + 8)};
  scalar response;
  scalar_load(&response, s->point + sizeof challenge);
  scalar_make_odd(&response, &response);
  item_set_challenge(item, challenge);
  double_multiply_lanes_vartime(&w, &response, 1);
  return FC_STATUS_OK;
}
FC_TARGET_END
