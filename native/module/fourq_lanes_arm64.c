/* FourQ's batches in four lanes of NEON. */
#define FC_LANES 4
#define LANES_WORKER fc_fourq_lanes_arm64
#define NEON_LANE_SCAN

#include "field/p127/batch/neon.h"
#include "module/fourq_lanes.h"
