/* What must hold of the decoders of points, public keys, scalars and signatures, on any one core. */
#ifndef FUZZ_ENCODINGS_H
#define FUZZ_ENCODINGS_H

#include "tally.h"

static bool is_ok(call c) {
  return c.status == FC_STATUS_OK;
}

static call result_into(int slot, call c) {
  memcpy(c.slot[slot], c.slot[RESULT], FC_SIZE_SLOT);
  return c;
}

static bool gives(call c, const uint8_t *expected) {
  return is_ok(c) && memcmp(c.slot[RESULT], expected, out_length(&c, RESULT)) == 0;
}

/* This needs no encoder, and so also covers the keys that no operation gives back. */
static void require_in_range(const call *c) {
  const size_t length = in_length(c, POINT);
  uint8_t bytes[FC_SIZE_SLOT];
  memcpy(bytes, c->slot[POINT], sizeof bytes);
  if (SUBJECT.has_sign_bit && length == SUBJECT.point) {
    bytes[length - 1] &= 0x7f;
  }
  for (size_t at = length % 2; at < length; at += SUBJECT.coordinate) {
    require(is_below(bytes + at, SUBJECT.coordinate, SUBJECT.modulus),
            "an accepted coordinate is in range");
  }
  const int form = length > SUBJECT.point ? bytes[0] == 4 || bytes[0] / 2 == 3 : bytes[0] / 2 == 1;
  require(length % 2 == 0 || form || is_zero(bytes, length), "an accepted prefix is SEC 1's");
}

/* For an operation on a point of the group. */
static void check_member(const core *core, call c) {
  const call checked = run_as(core, FC_OP_POINT_CHECK, c);
  const call negated = run_as(core, FC_OP_POINT_NEGATE, c);
  require(negated.status == checked.status, "negating refuses what checking does");
  if (is_ok(negated)) {
    require(gives(run(core, result_into(POINT, negated)), c.slot[POINT]),
            "an accepted point re-encodes to itself");
  }
  if (c.op == FC_OP_MULTIPLY_CLEARED) {
    require(checked.status == FC_STATUS_NOT_IN_GROUP ? is_ok(c) : c.status == checked.status,
            "clearing takes just the points of the curve");
  } else if (c.op == FC_OP_POINT_ADD && is_ok(checked)) {
    memcpy(c.slot[POINT], c.slot[EXTRA], FC_SIZE_SLOT);
    require(c.status == run_as(core, FC_OP_POINT_CHECK, c).status, "adding checks both points");
  } else {
    require(c.status == checked.status, "an operation refuses the points that checking does");
  }
  if (is_ok(c) && c.op != FC_OP_POINT_CHECK) {
    require(is_ok(run_as(core, FC_OP_POINT_CHECK, result_into(POINT, c))), "a result is a member");
  }
}

/* For an operation on a public key. */
static void check_key(const core *core, call c) {
  const fc_op checking =
      c.op <= FC_OP_EXCHANGE ? FC_OP_EXCHANGE_CHECK_KEY : FC_OP_CHECK_KEY_VARTIME;
  const fc_status verdict = run_as(core, checking, c).status;
  const bool blames_other = c.status == FC_STATUS_ZERO_KEY || c.status == FC_STATUS_ZERO_SCALAR ||
                            c.status == FC_STATUS_SCALAR_TOO_LARGE ||
                            c.status == FC_STATUS_BAD_SIGNATURE;
  require(blames_other || c.status == verdict, "an operation refuses the keys that checking does");
  if (verdict == FC_STATUS_OK && actions.has[FC_OP_CONVERT_KEY_VARTIME]) {
    c.variant = writing_given_form(c.variant);
    const call converted = run_as(core, FC_OP_CONVERT_KEY_VARTIME, c);
    c.slot[POINT][0] = c.slot[POINT][0] > 4 ? 4 : c.slot[POINT][0]; /* hybrid keys are only read */
    require(gives(converted, c.slot[POINT]), "an accepted key re-encodes to itself");
  }
  if (c.op == FC_OP_EXCHANGE_CHECK_KEY && actions.has[FC_OP_POINT_CHECK] &&
      in_length(&c, POINT) == SUBJECT.point && is_ok(run_as(core, FC_OP_POINT_CHECK, c))) {
    const bool is_neutral = gives(run_as(core, FC_OP_POINT_NEGATE, c), c.slot[POINT]);
    require(is_ok(c) != is_neutral, "every member but the neutral is a key");
  }
}

/* For an operation on a scalar or a secret key. */
static void check_scalar(const core *core, call c, const uint8_t *scalar) {
  const size_t length = SUBJECT.scalar;
  const bool in_range = is_below(scalar, length, SUBJECT.order);
  call given = {.counted = (uint8_t)length};
  memcpy(given.slot[SECRET], scalar, length);
  const call reduced = run_as(core, FC_OP_SCALAR_REDUCE, given);
  require(is_below(reduced.slot[RESULT], length, SUBJECT.order), "a reduced scalar is in range");
  require(gives(reduced, scalar) == in_range, "a scalar in range re-encodes to itself");
  require(gives(run_as(core, FC_OP_SCALAR_ADD, given), reduced.slot[RESULT]), "adding 0 reduces");
  if (c.op == FC_OP_SCALAR_INVERT) {
    require(is_ok(c) != is_zero(reduced.slot[RESULT], length), "only 0 has no inverse");
    uint8_t one[FC_SIZE_SLOT] = {0};
    add_to(one, length, NULL, 1);
    require(!is_ok(c) || gives(run_as(core, FC_OP_SCALAR_MULTIPLY, result_into(EXTRA, c)), one),
            "an inverse is one");
  } else if (SUBJECT.reduced_keys && c.op <= FC_OP_SIGN_IN_ONE_PASS) {
    const bool blamed = c.status == FC_STATUS_ZERO_KEY || c.status == FC_STATUS_SCALAR_TOO_LARGE;
    require(blamed != (in_range && !is_zero(scalar, length)), "just the keys in range are taken");
  }
}

/* For a sum of products. */
static void check_sum(const core *core, call c) {
  const size_t count = c.length / (2 * half_term());
  call sum = run_as(core, FC_OP_MULTIPLY_BASE, (call){0});
  for (size_t i = 0; i < count && is_ok(sum); i++) {
    call term = {0};
    memcpy(term.slot[SECRET], c.message + i * SUBJECT.scalar, SUBJECT.scalar);
    memcpy(term.slot[POINT], c.message + count * half_term() + i * SUBJECT.point, SUBJECT.point);
    term = run_as(core, FC_OP_MULTIPLY, term);
    memcpy(sum.slot[EXTRA], term.slot[RESULT], FC_SIZE_SLOT);
    sum = is_ok(term) ? run_as(core, FC_OP_POINT_ADD, result_into(POINT, sum)) : term;
  }
  require(is_ok(c) ? gives(sum, c.slot[RESULT]) : c.status == sum.status, "a sum is its terms'");
}

static void check_call(const core *core, fc_op op) {
  call given;
  const truth truth = take_call(&given, op);
  const call c = run(core, given);
  const sort *in = OPERATIONS[op].in;
  tally(op, c.status);
  require(truth == UNKNOWN || is_ok(c) == (truth == GENUINE), "just genuine signatures verify");
  if ((in[POINT] == GROUP_POINT || in[POINT] == GIVEN_KEY) && is_ok(c)) {
    require_in_range(&c);
  }
  if (in[POINT] == GROUP_POINT && actions.has[FC_OP_POINT_CHECK]) {
    check_member(core, c);
  } else if (in[POINT] == GIVEN_KEY) {
    check_key(core, c);
  }
  if (op == FC_OP_SUM_OF_PRODUCTS_VARTIME) {
    check_sum(core, c);
  }
  if (op == FC_OP_SIGN_RESPOND) {
    require(c.status == (c.changed ? FC_STATUS_MESSAGE_CHANGED : FC_STATUS_OK),
            "just a message that changed is refused");
  }
  const bool takes_scalar = input_sort(op, SECRET) == SCALAR;
  if (takes_scalar && op <= FC_OP_SIGN_IN_ONE_PASS) {
    require((c.status == FC_STATUS_ZERO_KEY) == is_zero(given.slot[SECRET], SUBJECT.scalar),
            "just a key of zeros is refused as one");
  }
  if (takes_scalar && actions.has[FC_OP_SCALAR_REDUCE]) {
    check_scalar(core, c, given.slot[SECRET]);
  }
}

#endif
