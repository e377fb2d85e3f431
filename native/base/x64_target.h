/* Lets the functions between these two macros use an instruction set that the build does not assume.
 * Flags would do the same, but node-gyp cannot give them to one file. */
#ifndef FC_BASE_X64_TARGET_H
#define FC_BASE_X64_TARGET_H

#include <immintrin.h>

#define FC_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define FC_TARGET_BEGIN(features)                                                                  \
  FC_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define FC_TARGET_END FC_PRAGMA(clang attribute pop)
#else
#define FC_TARGET_BEGIN(features) FC_PRAGMA(GCC target(features))
#define FC_TARGET_END
#endif

#endif
