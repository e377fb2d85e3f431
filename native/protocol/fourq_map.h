/* FourQlib's map from one field element to the group. */
#ifndef FC_PROTOCOL_FOURQ_MAP_H
#define FC_PROTOCOL_FOURQ_MAP_H

#include "curve/fourq/curve.h"
#include "protocol/request.h"

FC_NOINLINE fc_status fourq_map_to_curve(const request *rq) {
  fp2 element;
  point p;
  const uint8_t *bytes = rq->point;
  if (!ct_declassify(fp2_decode(&element, &bytes, 0))) {
    return FC_STATUS_NOT_CANONICAL;
  }
  point_from_field(&p, &element);
  point_clear_cofactor(&p);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

#endif
