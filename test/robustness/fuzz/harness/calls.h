/* Runs one operation on one core, as a host would. */
#ifndef FUZZ_CALLS_H
#define FUZZ_CALLS_H

#include "guard.h"
#include "operations.h"
#include "tape.h"

/* The arguments, and after `run` the outputs and the status too. */
typedef struct {
  fc_op op;
  uint8_t variant;
  uint8_t counted; /* the length of a slot of the sort BYTES */
  uint8_t slot[SLOTS][FC_SIZE_SLOT];
  const uint8_t *message;
  size_t length;
  size_t changed; /* if not 0, SIGN_RESPOND gets another byte at this place, counted from 1 */
  fc_status status;
} call;

static uint8_t *const SCRATCH_SLOTS[SLOTS] = {scratch.result, scratch.secret, scratch.point,
                                              scratch.extra};

static size_t larger(size_t a, size_t b) {
  return a > b ? a : b;
}

static size_t in_length(const call *c, int slot) {
  return length_of(input_sort(c->op, slot), c->op, c->variant, c->counted);
}

static size_t out_length(const call *c, int slot) {
  return length_of(OPERATIONS[c->op].out[slot], c->op, c->variant, c->counted);
}

static bool takes_digest(const call *c) {
  return SUBJECT.has_flags && (c->variant & FC_FLAG_DIGEST);
}

static bool takes_one_chunk(const call *c) {
  return takes_digest(c) || c->op == FC_OP_EXPAND_AND_SIGN ||
         c->op == FC_OP_SUM_OF_PRODUCTS_VARTIME ||
         (c->op == FC_OP_SIGN_IN_ONE_PASS && !SUBJECT.has_flags);
}

static bool is_seeded(const call *c) {
  return !SUBJECT.has_flags && c->variant == FC_VARIANT_SEEDED;
}

static uint32_t command_of(fc_op op, uint32_t bits, uint8_t variant, size_t length) {
  return op | bits | (uint32_t)variant << FC_COMMAND_VARIANT_SHIFT |
         (uint32_t)length << FC_COMMAND_LENGTH_SHIFT;
}

static fc_status run_chunk(const core *core, const call *c, uint32_t place, size_t length) {
  const operation *o = &OPERATIONS[c->op];
  region regions[SLOTS + 5] = {
      [SLOTS] = {scratch.state, o->streams ? FC_SIZE_STATE : 0, true},
      {scratch.lengths, sizeof scratch.lengths, false},
      {scratch.chunk, o->uses_comb ? FC_SIZE_RECORDS : length,
       c->op == FC_OP_XOF_SQUEEZE || c->op == FC_OP_COMB_FILL},
      {scratch.output, c->op == FC_OP_COMB_FILL ? FC_SIZE_OUTPUT : 0, true},
      {scratch.table, o->uses_table ? FC_SIZE_TABLE : 0, c->op == FC_OP_PREPARE_KEY_VARTIME},
  };
  for (int i = 0; i < SLOTS; i++) {
    const size_t written =
        larger(out_length(c, i), length_of(o->work[i], c->op, c->variant, c->counted));
    regions[i] = (region){SCRATCH_SLOTS[i], larger(in_length(c, i), written), written > 0};
  }
  return call_guarded(core, command_of(c->op, place, c->variant, length), regions, SLOTS + 5);
}

/* `cuts` picks the lengths of the chunks. It differs from run to run, which must not change the
 * outcome. */
static fc_status stream(const core *core, const call *c, uint32_t cuts) {
  fc_status status = FC_STATUS_OK;
  uint32_t place = FC_COMMAND_FIRST;
  for (size_t done = 0; status == FC_STATUS_OK; place = 0) {
    cuts = cuts * 1664525 + 1013904223;
    const size_t most = takes_one_chunk(c) || cuts >> 31 ? FC_SIZE_CHUNK : (uint8_t)(cuts >> 20);
    const size_t length = c->length - done < most ? c->length - done : most;
    const bool ends = done + length == c->length;
    if (length > 0) {
      memcpy(scratch.chunk, c->message + done, length);
    }
    if (c->changed > done && c->changed <= done + length) {
      scratch.chunk[c->changed - 1 - done] ^= (uint8_t)(1 << c->changed % 8);
    }
    status = run_chunk(core, c, place | (ends ? FC_COMMAND_LAST : 0), length);
    for (size_t i = 0; c->op == FC_OP_XOF_SQUEEZE && i < length; i++) {
      uint8_t *folded = &scratch.result[(done + i) % SUBJECT.scalar];
      *folded = (uint8_t)(*folded * 3 + scratch.chunk[i]);
    }
    done += length;
    if (ends) {
      break;
    }
  }
  return status;
}

/* Bytes that are no argument differ from run to run, so that no outcome can rest on them. */
static void load_slots(const call *c) {
  memset(&scratch, noise(), offsetof(fc_scratch, chunk));
  for (int i = 0; i < SLOTS; i++) {
    memcpy(SCRATCH_SLOTS[i], c->slot[i], in_length(c, i));
    if (input_sort(c->op, i) == BYTES) {
      scratch.lengths[i == SECRET ? FC_LENGTH_SECRET : FC_LENGTH_EXTRA] = c->counted;
    }
  }
}

/* The steps of Schnorr signing before that of `c`. The message is its own seed. */
static void start_signing(const core *core, call c, uint32_t cuts) {
  const fc_op step = c.op;
  c.changed = 0;
  if (is_seeded(&c)) {
    c.op = FC_OP_SIGN_SEED;
    require(stream(core, &c, noise()) == FC_STATUS_OK, "any seed is taken");
  }
  if (step == FC_OP_SIGN_RESPOND) {
    c.op = FC_OP_SIGN_COMMIT;
    require(stream(core, &c, cuts) == FC_STATUS_OK, "any message is committed to");
  }
}

/* The table and the state are in a kernel's own format, so each core makes its own. */
static fc_status run_prelude(const core *core, call c) {
  if (c.op == FC_OP_COMB_MULTIPLY) {
    c.op = FC_OP_COMB_FILL;
    memcpy(scratch.point, c.slot[POINT], FC_SIZE_SLOT);
    return run_chunk(core, &c, 0, 0);
  }
  const bool verifies = c.op == FC_OP_VERIFY_PREPARED_VARTIME;
  if (!verifies && c.op != FC_OP_XOF_SQUEEZE) {
    return FC_STATUS_OK;
  }
  c.op = verifies ? FC_OP_PREPARE_KEY_VARTIME : FC_OP_XOF_ABSORB;
  c.length = verifies ? 0 : c.length;
  const fc_status status = stream(core, &c, noise());
  uint32_t in_use = 0;
  memcpy(&in_use, scratch.result, sizeof in_use);
  if (verifies && status == FC_STATUS_OK) {
    require(in_use <= FC_SIZE_TABLE, "a table fits its slot");
    memset(scratch.table + in_use, noise(), FC_SIZE_TABLE - in_use);
  }
  memset(scratch.result, 0, FC_SIZE_SLOT);
  return status;
}

/* Coordinates are left as the core gave them. */
static call run_bare(const core *core, call c) {
  const uint32_t cuts = noise();
  load_slots(&c);
  if (c.op == FC_OP_SIGN_COMMIT || c.op == FC_OP_SIGN_RESPOND || c.op == FC_OP_SIGN_IN_ONE_PASS) {
    start_signing(core, c, cuts);
  }
  c.status = run_prelude(core, c);
  if (c.status == FC_STATUS_OK) {
    c.status = OPERATIONS[c.op].streams ? stream(core, &c, cuts) : run_chunk(core, &c, 0, 0);
  }
  for (int i = 0; c.status == FC_STATUS_OK && i < SLOTS; i++) {
    memcpy(c.slot[i], SCRATCH_SLOTS[i], out_length(&c, i));
  }
  return c;
}

/* Kernels may give a point different coordinates, so the result is its encoding instead. */
static call run(const core *core, call c) {
  c = run_bare(core, c);
  if (c.status == FC_STATUS_OK && OPERATIONS[c.op].out[RESULT] == COORDINATES) {
    call encoding = {.op = FC_OP_FROM_COORDINATES};
    memcpy(encoding.slot[POINT], c.slot[RESULT], FC_SIZE_SLOT);
    memcpy(c.slot[RESULT], run_bare(core, encoding).slot[RESULT], FC_SIZE_SLOT);
  }
  return c;
}

/* Another operation on the same arguments. */
static call run_as(const core *core, fc_op op, call c) {
  c.op = op;
  return run(core, c);
}

static bool same_outcome(const call *a, const call *b) {
  bool same = a->status == b->status;
  for (int i = 0; same && a->status == FC_STATUS_OK && i < SLOTS; i++) {
    same = memcmp(a->slot[i], b->slot[i], out_length(a, i)) == 0;
  }
  return same;
}

#endif
