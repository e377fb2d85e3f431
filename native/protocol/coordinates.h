/* Operations on points that the host holds as coordinates, so that they are checked only once. The
 * host passes on only what these operations gave it. Any point may be a secret. */
#ifndef FC_PROTOCOL_COORDINATES_H
#define FC_PROTOCOL_COORDINATES_H

#include "curve/comb_tabulate.h"
#include "protocol/group.h"

FC_NOINLINE fc_status op_to_coordinates(const request *rq) {
  point p;
  FC_TRY(load_point(&p, rq->point));
  point_save(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_from_coordinates(const request *rq) {
  point p;
  point_restore(&p, rq->point);
  point_encode(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_coordinates_add(const request *rq) {
  point p;
  point q;
  point_restore(&p, rq->point);
  point_restore(&q, rq->extra);
  point_add_point(&p, &p, &q);
  point_save(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_coordinates_negate(const request *rq) {
  point p;
  point_restore(&p, rq->point);
  point_negate(&p);
  point_save(rq->result, &p);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_coordinates_multiply(const request *rq) {
  point p;
  scalar k;
  point_restore(&p, rq->point);
  scalar_load_reduced(&k, rq->secret);
  multiply_in_group(&p, &k);
  point_save(rq->result, &p);
  return FC_STATUS_OK;
}

/* Any point's comb is like the generator's, with as many of its tables as fit the slot `chunk`. */
enum {
  OWN_COMB_FITS = FC_SIZE_RECORDS / (sizeof(fixed_addend) << (COMB_ROWS - 1)),
  OWN_COMB_TABLES = (int)OWN_COMB_FITS < COMB_TABLES ? OWN_COMB_FITS : (int)COMB_TABLES,
  OWN_COMB_SPACING = (COMB_COLUMNS + OWN_COMB_TABLES - 1) / OWN_COMB_TABLES,
};
#define OWN_COMB ((comb_shape){COMB_ROWS, OWN_COMB_TABLES, OWN_COMB_SPACING})

_Static_assert(OWN_COMB_TABLES *OWN_COMB_SPACING <= COMB_MOST_COLUMNS, "too many columns");
_Static_assert(sizeof(addend) << (COMB_ROWS - 1) <= FC_SIZE_OUTPUT, "no room for a table's sums");

FC_NOINLINE fc_status op_comb_fill(const request *rq) {
  point p;
  point_restore(&p, rq->point);
  comb_fill((fixed_addend *)rq->chunk, OWN_COMB, &p, (addend *)rq->output);
  zero_bytes(rq->output, FC_SIZE_OUTPUT);
  return FC_STATUS_OK;
}

FC_NOINLINE fc_status op_comb_multiply(const request *rq) {
  point p;
  scalar k;
  scalar_load_reduced(&k, rq->secret);
  comb_run(comb_scan, &p, &k, (const fixed_addend *)rq->chunk, OWN_COMB);
  point_save(rq->result, &p);
  return FC_STATUS_OK;
}

#endif
