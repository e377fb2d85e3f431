/* The three hashes of a Schnorr scheme on an Edwards curve. Each takes one or two parts of
 * SCHNORR_PART bytes, and the last two then take the message. */
#ifndef FC_PROTOCOL_HASH_PURPOSE_H
#define FC_PROTOCOL_HASH_PURPOSE_H

typedef enum { HASH_OF_KEY, HASH_OF_NONCE, HASH_OF_CHALLENGE } hash_purpose;

enum { SCHNORR_PART = 32 };

#endif
