/* Picks the unit's compression function of SHA-256 (FIPS 180-4). hash/sha.h makes hashes of it. */
#ifndef FC_HASH_SHA256_H
#define FC_HASH_SHA256_H

#include "base/config.h"

/* MemorySanitizer cannot follow these instructions, so its builds take the portable function. */
#if KERNEL_IS(vpclmul) && !defined(FC_NO_ASSEMBLY)
#include "hash/sha256_x64.h"
#elif KERNEL_IS(pmull)
#include "hash/sha256_arm64.h"
#else
#include "hash/sha256_portable.h"
#endif

static void sha256_compress(void *state, const uint8_t *block);

#endif
