/* CPU features, as manifest.js names them. Each counts only if the operating system enables it. */
#ifndef FC_ADDON_CPU_FEATURES_H
#define FC_ADDON_CPU_FEATURES_H

enum {
  FC_CPU_NEON = 1 << 0,
  FC_CPU_PMULL = 1 << 1,
  FC_CPU_AVX2 = 1 << 2,
  FC_CPU_BMI = 1 << 3,
  FC_CPU_BMI2 = 1 << 4,
  FC_CPU_PCLMUL = 1 << 5,
  FC_CPU_VPCLMULQDQ = 1 << 6,
  FC_CPU_AVX512F = 1 << 7,
  FC_CPU_AVX512VL = 1 << 8,
  FC_CPU_AVX512BW = 1 << 9,
  FC_CPU_AVX512DQ = 1 << 10,
  FC_CPU_AVX512IFMA = 1 << 11,
  FC_CPU_SHA = 1 << 12,
  FC_CPU_SHA2 = 1 << 13,
};

#endif
