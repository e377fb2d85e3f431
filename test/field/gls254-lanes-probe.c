/* A module that gives the base on which GLS254's lanes would work for an encoded point. */
#define BATCH_GROUP 128

#include "field/clmul/portable.h"
#include "field/gf254/pair.h"
#include "field/gf254/lanes_sliced.h"
#include "curve/gls254/complete.h"
#include "curve/gls254/multiply_lanes.h"

fc_module fc_probe;
fc_status fc_probe(fc_scratch *s, uint32_t command) {
  (void)command;
  decoded p;
  lane_job job;
  const fc_status status = decode_point(&p, s->secret);
  if (status == FC_STATUS_OK) {
    job_set_base(&job, &p);
    gf254_encode(s->result, gf254_from_parts(job.base[0], job.base[1]));
    gf254_encode(s->result + GF254_BYTES, gf254_from_parts(job.base[2], job.base[3]));
  }
  return status;
}
