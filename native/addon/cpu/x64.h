/* The features of an x64 CPU. */
#ifndef FC_ADDON_CPU_X64_H
#define FC_ADDON_CPU_X64_H

#include <cpuid.h>

#include "addon/cpu/features.h"
#include "base/compiler.h"

typedef struct {
  unsigned leaf1_ecx;
  unsigned leaf7_ebx;
  unsigned leaf7_ecx;
  unsigned xcr0; /* the registers that the operating system saves */
} x64_answers;

enum { SAVES_XMM_YMM = 0x06, SAVES_OPMASK_ZMM = 0xe0 };

static inline x64_answers ask_cpu(void) {
  x64_answers has = {0};
  unsigned eax;
  unsigned ebx;
  unsigned edx;
  (void)__get_cpuid(1, &eax, &ebx, &has.leaf1_ecx, &edx);
  (void)__get_cpuid_count(7, 0, &eax, &has.leaf7_ebx, &has.leaf7_ecx, &edx);
  if (has.leaf1_ecx & bit_OSXSAVE) {
    __asm__ volatile("xgetbv" : "=a"(has.xcr0), "=d"(edx) : "c"(0));
  }
  return has;
}

static inline uint32_t feature_if(unsigned bits, unsigned wanted, uint32_t feature) {
  return (bits & wanted) == wanted ? feature : 0;
}

static inline uint32_t features_in(x64_answers has) {
  const unsigned in_ymm =
      feature_if(has.xcr0, SAVES_XMM_YMM, feature_if(has.leaf1_ecx, bit_AVX, has.leaf7_ebx));
  const unsigned in_zmm = feature_if(has.xcr0, SAVES_OPMASK_ZMM, in_ymm);
  return feature_if(has.leaf7_ebx, bit_BMI, FC_CPU_BMI) |
         feature_if(has.leaf7_ebx, bit_BMI2, FC_CPU_BMI2) |
         feature_if(has.leaf1_ecx, bit_PCLMUL, FC_CPU_PCLMUL) |
         feature_if(has.leaf7_ecx, bit_VPCLMULQDQ, FC_CPU_VPCLMULQDQ) |
         feature_if(has.leaf7_ebx, bit_SHA, FC_CPU_SHA) |
         feature_if(in_ymm, bit_AVX2, FC_CPU_AVX2) |
         feature_if(in_zmm, bit_AVX512F, FC_CPU_AVX512F) |
         feature_if(in_zmm, bit_AVX512VL, FC_CPU_AVX512VL) |
         feature_if(in_zmm, bit_AVX512BW, FC_CPU_AVX512BW) |
         feature_if(in_zmm, bit_AVX512DQ, FC_CPU_AVX512DQ) |
         feature_if(in_zmm, bit_AVX512IFMA, FC_CPU_AVX512IFMA);
}

static inline uint32_t cpu_features(void) {
  return features_in(ask_cpu());
}

#endif
