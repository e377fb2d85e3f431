/* What an operation's batch is given. It sets each item's status, and returns an error only if it
 * refuses the operation as a whole. */
#ifndef FC_PROTOCOL_TILE_H
#define FC_PROTOCOL_TILE_H

#include "base/config.h"
#include "protocol/request.h"

/* The items of a batch that are worked on together, and so can share inversions and fill lanes.
 * Each is a whole request, with a status that starts as FC_STATUS_OK. */
typedef struct {
  fc_op op;
  int count;
  fc_scratch *scratch;
  request item[FC_TILE_ITEMS];
  fc_status status[FC_TILE_ITEMS];
} tile;

/* Fewer items leave most lanes empty, and are faster as single calls. */
enum { FEWEST_TILE_ITEMS = 3 };

#endif
