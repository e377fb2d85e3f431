/* The features of an AArch64 CPU. Only the operating system may query the CPU for them. */
#ifndef FC_ADDON_CPU_ARM64_H
#define FC_ADDON_CPU_ARM64_H

#include "addon/cpu/features.h"
#include "base/compiler.h"

#ifdef __linux__
#include <sys/auxv.h>
#endif

static inline uint32_t cpu_features(void) {
#if defined(__linux__)
  enum { HAS_NEON = 1 << 1, HAS_PMULL = 1 << 4, HAS_SHA2 = 1 << 6 };
  const unsigned long has = getauxval(AT_HWCAP);
  return (has & HAS_NEON ? FC_CPU_NEON : 0) | (has & HAS_PMULL ? FC_CPU_PMULL : 0) |
         (has & HAS_SHA2 ? FC_CPU_SHA2 : 0);
#elif defined(__APPLE__)
  /* Apple's oldest 64-bit CPU has these, and its compilers assume them. */
  return FC_CPU_NEON | FC_CPU_PMULL | FC_CPU_SHA2;
#else
  return FC_CPU_NEON; /* The calling convention itself needs NEON's registers. */
#endif
}

#endif
