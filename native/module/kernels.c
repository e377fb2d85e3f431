/* The kernels of this build, and what each needs of the CPU. */
#include "base/compiler.h"
#include "include/fast_curves_kernels.h"

#define DECLARE_PORTABLE(name) fc_module fc_##name##_portable;
#define LIST_PORTABLE(name) fc_##name##_portable,
FC_MODULES(DECLARE_PORTABLE)

#ifdef FC_X64
#include <cpuid.h>

#define DECLARE_X64(name) fc_module fc_##name##_x64;
#define LIST_X64(name) fc_##name##_x64,
FC_MODULES(DECLARE_X64)

static bool has_avx2_and_bmi2(void) {
  const unsigned basic = bit_OSXSAVE | bit_AVX;
  const unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2;
  const unsigned xmm_and_ymm = 6;
  unsigned eax;
  unsigned ebx;
  unsigned ecx;
  unsigned edx;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || (ecx & basic) != basic) {
    return false;
  }
  /* The operating system must also save the wide registers. */
  __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
  if ((eax & xmm_and_ymm) != xmm_and_ymm) {
    return false;
  }
  return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ebx & extended) == extended;
}
#endif

const fc_kernel *fc_kernel_at(uint32_t rank) {
  static const fc_kernel portable = {"portable", {FC_MODULES(LIST_PORTABLE)}};
  if (rank == 0) {
    return &portable;
  }
#ifdef FC_X64
  static const fc_kernel x64 = {"x64-avx2", {FC_MODULES(LIST_X64)}};
  if (rank == 1 && has_avx2_and_bmi2()) {
    return &x64;
  }
#endif
  return NULL;
}
