/* Well-formed batches: taking one from the tape, and running it on a core. */
#ifndef FUZZ_BATCHES_H
#define FUZZ_BATCHES_H

#include "arguments.h"

typedef struct {
  size_t count;
  size_t skipped;
  uint8_t size[SLOTS]; /* of each item's part */
  bool repeats[FC_BATCH_MOST_ITEMS];
  call item[FC_BATCH_MOST_ITEMS];
} batch;

/* The fields of a record, in their order. */
static const int FIELDS[] = {SECRET, EXTRA, POINT};

static void take_shape(batch *b, const call *model) {
  call longest = *model;
  longest.variant |= SUBJECT.has_flags ? FC_FLAG_LONG_KEY : 0;
  for (int slot = 0; slot < SLOTS; slot++) {
    b->size[slot] = (uint8_t)(slot == RESULT ? out_length(model, slot) : in_length(&longest, slot));
  }
}

/* Most batches fill one or two vectors. A seed has no place in a batch. */
static void take_batch(batch *b, fc_op op) {
  static uint8_t messages[FC_BATCH_MOST_ITEMS][UINT8_MAX];
  const size_t wanted =
      1 + take_below(take_below(8) ? 1 + SUBJECT.most_items / 8 : SUBJECT.most_items);
  const bool shares = op != FC_OP_VERIFY_VARTIME && take_below(2);
  call model = take_form(op);
  model.variant &= SUBJECT.has_flags ? ~FC_FLAG_LONG_KEY : UINT8_MAX;
  model.variant = is_seeded(&model) ? FC_VARIANT_STANDARD : model.variant;
  take_shape(b, &model);
  size_t used = 0;
  for (b->count = 0; b->count < wanted; b->count++) {
    call *c = &b->item[b->count];
    *c = model;
    c->variant |= SUBJECT.has_flags && take_below(2) ? FC_FLAG_LONG_KEY : 0;
    take_message(c, messages[b->count], take_below(UINT8_MAX));
    used += (size_t)b->size[SECRET] + b->size[POINT] + b->size[EXTRA] + c->length;
    if (used > FC_SIZE_RECORDS || (b->count + 1) * b->size[RESULT] > FC_SIZE_OUTPUT) {
      break;
    }
    (void)take_slots(c);
    b->repeats[b->count] = shares && b->count > 0 && take_below(4);
    if (b->repeats[b->count]) {
      memcpy(c->slot[SECRET], c[-1].slot[SECRET], FC_SIZE_SLOT);
      memcpy(c->slot[EXTRA], c[-1].slot[EXTRA], FC_SIZE_SLOT);
    }
  }
  b->skipped = take_below(4) ? 0 : take_below(b->count);
}

/* Gives the bytes of the chunk in use. `shared` is the command's part of the items' variants. */
static size_t lay_out(const batch *b, uint8_t shared) {
  memset(&scratch, noise(), offsetof(fc_scratch, table));
  scratch.lengths[FC_LENGTH_SECRET] = b->size[SECRET];
  scratch.lengths[FC_LENGTH_EXTRA] = b->size[EXTRA];
  scratch.lengths[FC_LENGTH_POINT] = b->size[POINT];
  scratch.lengths[FC_LENGTH_RESULT] = b->size[RESULT];
  scratch.lengths[FC_LENGTH_SKIPPED] = (uint8_t)b->skipped;
  uint8_t *next = scratch.chunk;
  for (size_t i = 0; i < b->count; i++) {
    const call *c = &b->item[i];
    for (int field = b->repeats[i] ? 2 : 0; field < 3; next += b->size[FIELDS[field++]]) {
      memcpy(next, c->slot[FIELDS[field]], b->size[FIELDS[field]]);
    }
    memcpy(next, c->message, c->length);
    next += c->length;
    const uint8_t head[FC_ITEM_SIZE] = {(uint8_t)c->length, 0, c->variant ^ shared, b->repeats[i]};
    memcpy(scratch.items + i * FC_ITEM_SIZE, head, sizeof head);
  }
  return (size_t)(next - scratch.chunk);
}

/* Leaves the status and the result in each item that is not skipped. */
static void run_batch(const core *core, batch *b) {
  const call *first = &b->item[0];
  const uint8_t shared = first->variant & (SUBJECT.has_flags ? ~FC_FLAG_LONG_KEY : UINT8_MAX);
  const size_t results = (b->count - b->skipped) * b->size[RESULT];
  const size_t records = lay_out(b, shared);
  const region regions[] = {
      {scratch.result, offsetof(fc_scratch, lengths), true}, /* for items that run one by one */
      {scratch.lengths, sizeof scratch.lengths, false},
      {scratch.statuses + b->skipped, b->count - b->skipped, true},
      {scratch.items, b->count * FC_ITEM_SIZE, false},
      {scratch.chunk, records, false},
      {scratch.chunk, results, true},
      {scratch.output, results, true},
  };
  const uint32_t command = command_of(first->op, FC_COMMAND_BATCH, shared, b->count);
  require(call_guarded(core, command, regions, sizeof regions / sizeof *regions) == FC_STATUS_OK,
          "a batch runs");
  for (size_t i = b->skipped; i < b->count; i++) {
    const uint8_t *result = scratch.chunk + (i - b->skipped) * b->size[RESULT];
    b->item[i].status = scratch.statuses[i];
    memcpy(b->item[i].slot[RESULT], result, b->size[RESULT]);
  }
}

#endif
