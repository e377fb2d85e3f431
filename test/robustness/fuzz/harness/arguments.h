/* Takes a call's arguments from the tape. Most are valid, and most others nearly so. */
#ifndef FUZZ_ARGUMENTS_H
#define FUZZ_ARGUMENTS_H

#include "calls.h"
#include "integers.h"

enum { MOST_REDUCED_BYTES = 128, MOST_MESSAGE_BYTES = 3 * FC_SIZE_CHUNK + 300 };

static call make(fc_op op, call c) {
  return run_as(&(core){"the maker of inputs", SUBJECT.maker}, op, c);
}

static void flip_bits(uint8_t *bytes, size_t length) {
  uint8_t *byte = &bytes[take_below(length)];
  *byte ^= (uint8_t)(take_below(2) ? 1 << take_below(8) : 1 + take_below(255));
}

static void take_coordinates(uint8_t *bytes, size_t length) {
  for (size_t at = length % 2; at < length; at += SUBJECT.coordinate) {
    take_integer(bytes + at, SUBJECT.coordinate, SUBJECT.modulus);
  }
}

/* About half of all compressed encodings in range are on the curve. */
static void take_encoding(uint8_t *bytes, size_t length) {
  take_coordinates(bytes, length);
  if (length % 2) {
    bytes[0] = (uint8_t)(take_below(4) ? 2 + take_below(2) : take_below(8));
  } else if (SUBJECT.has_sign_bit) {
    bytes[length - 1] ^= (uint8_t)(take_below(2) << 7);
  }
}

/* The variant under which a new key has the form that `variant` expects of a given one. */
static uint8_t writing_given_form(uint8_t variant) {
  const int form = variant & FC_FLAG_LONG_KEY ? FC_FLAG_LONG_RESULT : 0;
  return SUBJECT.has_flags ? (uint8_t)((variant & ~FC_FLAG_LONG_RESULT) | form) : variant;
}

static void take_point(uint8_t *bytes, size_t length) {
  enum { ENCODING, ANOTHER_ENCODING, FLIPPED, UNREDUCED, NEUTRAL_OR_HYBRID };
  const size_t form = take_below(10); /* the unnamed forms are plain */
  const bool is_long = length > SUBJECT.point;
  if (form <= ANOTHER_ENCODING) {
    take_encoding(bytes, length);
    return;
  }
  const uint8_t long_form = SUBJECT.has_flags ? FC_FLAG_LONG_RESULT : FC_VARIANT_UNCOMPRESSED;
  call c = {.variant = is_long ? long_form : 0};
  if (form != NEUTRAL_OR_HYBRID || is_long) {
    take_key(c.slot[SECRET]);
  }
  /* E331 has no group, and only keys have a long form. */
  const bool as_key = is_long || !SUBJECT.signature;
  memcpy(bytes, make(as_key ? FC_OP_EXCHANGE_PUBLIC_KEY : FC_OP_MULTIPLY_BASE, c).slot[RESULT],
         length);
  if (form == FLIPPED) {
    flip_bits(bytes, length);
  } else if (form == UNREDUCED) {
    const size_t at = length % 2 + SUBJECT.coordinate * take_below(length / SUBJECT.coordinate);
    add_to(bytes + at, SUBJECT.coordinate, SUBJECT.modulus, 0);
  } else if (form == NEUTRAL_OR_HYBRID && is_long && SUBJECT.has_flags) {
    bytes[0] = (uint8_t)(6 + take_below(2));
  }
}

typedef enum { GENUINE, FORGED, UNKNOWN } truth;

/* Fills in a public key and a signature of the call's message, and may spoil one of them. */
static truth take_signature(call *c) {
  enum { FLIPPED, UNREDUCED, OTHER_RESPONSE, OTHER_KEY };
  const size_t form = take_below(8); /* the unnamed forms are plain */
  call signer = *c;
  signer.variant = writing_given_form(c->variant);
  take_key(signer.slot[SECRET]);
  signer = make(FC_OP_SIGN_EXPAND, signer);
  memcpy(c->slot[POINT], signer.slot[RESULT], FC_SIZE_SLOT);
  signer = make(SUBJECT.has_flags ? FC_OP_SIGN_IN_ONE_PASS : FC_OP_SIGN_RESPOND, signer);
  uint8_t *signature = memcpy(c->slot[EXTRA], signer.slot[RESULT], FC_SIZE_SLOT);
  uint8_t *response = signature + SUBJECT.signature - SUBJECT.scalar;
  if (form == FLIPPED) {
    flip_bits(signature, SUBJECT.signature);
  } else if (form == UNREDUCED) {
    add_to(response, SUBJECT.scalar, SUBJECT.order, 0);
  } else if (form == OTHER_RESPONSE) {
    take_scalar(response);
  } else if (form == OTHER_KEY) {
    take_point(c->slot[POINT], in_length(c, POINT));
    return UNKNOWN;
  }
  return memcmp(signature, signer.slot[RESULT], SUBJECT.signature) == 0 ? GENUINE : FORGED;
}

/* Of a point of the group, and one time in two of a sum, whose Z is not 1. */
static void take_coordinates_of_member(uint8_t *bytes) {
  const core maker = {"the maker of inputs", SUBJECT.maker};
  call c = {0};
  take_scalar(c.slot[SECRET]);
  memcpy(c.slot[POINT], make(FC_OP_MULTIPLY_BASE, c).slot[RESULT], FC_SIZE_SLOT);
  c.op = FC_OP_TO_COORDINATES;
  c = run_bare(&maker, c);
  if (take_below(2)) {
    memcpy(c.slot[POINT], c.slot[RESULT], FC_SIZE_SLOT);
    c.op = FC_OP_COORDINATES_NEGATE;
    c = run_bare(&maker, c);
  }
  memcpy(bytes, c.slot[RESULT], FC_SIZE_SLOT);
}

static size_t half_term(void) {
  return SUBJECT.point <= 32 ? 32 : 64;
}

/* A few terms or enough for the buckets, over two points. Gives the chunk's length. */
static size_t take_terms(uint8_t *chunk) {
  const size_t count = take_below(2) ? take_below(4) : 16 + take_below(4);
  uint8_t points[2][FC_SIZE_SLOT];
  take_point(points[0], SUBJECT.point);
  take_point(points[1], SUBJECT.point);
  for (size_t i = 0; i < count; i++) {
    take_scalar(chunk + i * SUBJECT.scalar);
    memcpy(chunk + count * half_term() + i * SUBJECT.point, points[take_below(2)], SUBJECT.point);
  }
  return 2 * count * half_term();
}

static void take_slot(call *c, int slot) {
  uint8_t *bytes = c->slot[slot];
  const sort sort = input_sort(c->op, slot);
  if (sort == GROUP_POINT || sort == GIVEN_KEY) {
    take_point(bytes, in_length(c, slot));
  } else if (sort == COORDINATES || (c->op == FC_OP_COMB_MULTIPLY && slot == POINT)) {
    take_coordinates_of_member(bytes);
  } else if (sort == KEY_PAIR) {
    take_key(bytes);
    memcpy(bytes + SUBJECT.scalar, make(FC_OP_EXCHANGE_PUBLIC_KEY, *c).slot[RESULT], SUBJECT.point);
  } else if (sort == ELEMENT) {
    take_coordinates(bytes, SUBJECT.point);
  } else if (sort == BYTES) {
    (take_below(2) ? take_runs : take_bytes)(bytes, c->counted);
  } else if (sort == SCALAR) {
    take_scalar(bytes);
    /* A scheme that hashes its key refuses only this one. */
    const bool is_key = c->op == FC_OP_EXCHANGE_PUBLIC_KEY || c->op == FC_OP_SIGN_EXPAND ||
                        c->op == FC_OP_EXPAND_AND_SIGN;
    if (is_key && take_below(4) == 0) {
      memset(bytes, 0, SUBJECT.scalar);
    }
  } else if (sort == EXPANDED_KEY) {
    call source = {.variant = c->variant};
    take_key(source.slot[SECRET]);
    memcpy(bytes, make(FC_OP_SIGN_EXPAND, source).slot[SECRET], FC_SIZE_SLOT);
  }
}

/* Gives what is known of the signature, if the operation takes one. */
static truth take_slots(call *c) {
  if (OPERATIONS[c->op].in[EXTRA] == SIGNATURE) {
    return take_signature(c);
  }
  for (int slot = 0; slot < SLOTS; slot++) {
    take_slot(c, slot);
  }
  return UNKNOWN;
}

/* `buffer` has room for `length` bytes, and for a digest. */
static void take_message(call *c, uint8_t *buffer, size_t length) {
  c->message = buffer;
  if (c->op == FC_OP_SUM_OF_PRODUCTS_VARTIME) {
    c->length = take_terms(buffer);
    return;
  }
  if (!OPERATIONS[c->op].streams) {
    length = 0;
  } else if (takes_digest(c)) {
    length = (const size_t[]){20, 28, 32, 48, 64}[c->variant & FC_FLAG_HASH_MASK];
  } else if (takes_one_chunk(c)) {
    length %= FC_SIZE_CHUNK + 1;
  }
  c->length = length;
  (takes_digest(c) && take_below(2) ? take_runs : fill_with_noise)(buffer, c->length);
}

/* An operation and its variant, with no arguments yet. A domain is never empty. */
static call take_form(fc_op op) {
  call c = {.op = op, .variant = SUBJECT.variants[take_below(SUBJECT.variant_count)]};
  if (op == FC_OP_SCALAR_REDUCE) {
    c.counted = (uint8_t)take_below(MOST_REDUCED_BYTES + 1);
  } else if (op == FC_OP_SUM_OF_PRODUCTS_VARTIME) {
    c.variant = (uint8_t)take_below(8);
  } else if (OPERATIONS[op].in[EXTRA] == BYTES) {
    c.counted = (uint8_t)(1 + take_below(255));
  } else if (op == FC_OP_XOF_ABSORB && take_below(2)) {
    c.variant = FC_VARIANT_CUSTOMIZED;
  } else if (op == FC_OP_EXPAND_AND_SIGN && is_seeded(&c)) {
    c.variant = FC_VARIANT_STANDARD; /* a seed needs the expanded key first */
  }
  return c;
}

/* One message in four ends near the end of a chunk. */
static truth take_call(call *c, fc_op op) {
  static uint8_t message[MOST_MESSAGE_BYTES];
  *c = take_form(op);
  const size_t start = take_below(4) ? 0 : (1 + take_below(3)) * FC_SIZE_CHUNK - 150;
  take_message(c, message, start + take_below(300));
  if (op == FC_OP_SIGN_RESPOND && take_below(2)) {
    c->changed = take_below(c->length + 1);
  }
  return take_slots(c);
}

#endif
