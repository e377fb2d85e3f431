/* A tile of an Edwards curve's batch, once its scalars are recoded and its messages hashed. These
 * types are the same with and without lanes, so they can pass between the two units. */
#ifndef FC_PROTOCOL_WORK_ITEMS_H
#define FC_PROTOCOL_WORK_ITEMS_H

#include "generated/status.h"
#include "scalar/column.h"

/* Both curves' sub-scalars fit 65 columns: FourQ's have 64 bits, and Ted127's 63 and a sign. */
enum { WORK_MOST_ITEMS = 32, WORK_COLUMNS = 65, WORK_DIGITS = 36, WORK_DIGIT_BITS = 7 };

typedef enum {
  WORK_DECODE, /* the output is the point as it came, and then its x */
  WORK_INTO_GROUP,
  WORK_BASE, /* there is no input, and the columns are the comb's */
  WORK_MULTIPLY,
  WORK_MULTIPLY_CLEARED,
  WORK_EXCHANGE,
  WORK_EXCHANGE_UNCOMPRESSED,
  WORK_HASH,           /* the input is uniform bytes */
  WORK_VERIFY_VARTIME, /* the generator's multiple is added */
} work_kind;

typedef struct {
  const uint8_t *input;
  uint8_t *output;
  const column *columns;
  const column *digits; /* the generator's scalar, in regular form */
} work_item;

/* An item that is already refused keeps its status. It is computed like the rest, and its result is
 * ignored. */
typedef struct {
  work_kind kind;
  int count;
  const void *generator_table; /* the comb or the multiples, of curve/edwards/flat_tables.h */
  work_item item[WORK_MOST_ITEMS];
  fc_status status[WORK_MOST_ITEMS];
} work;

#endif
