/* The kernels of this build, slowest first. Each needs all that the one before it does. */
#include "base/compiler.h"
#include "include/fast_curves_kernels.h"

#if defined(FC_X64)
#include "cpu/x64.h"
#elif defined(FC_ARM64)
#include "cpu/arm64.h"
#include "cpu/arm64_dit.h"
#elif defined(FC_ARMV7)
#include "cpu/armv7.h"
#else
static uint32_t usable_kernels(void) {
  return 1;
}
#endif

#define DECLARE(name)                                                                              \
  fc_module fc_##name##_portable, fc_##name##_x64, fc_##name##_vpclmul, fc_##name##_avx512,        \
      fc_##name##_armv7, fc_##name##_arm64, fc_##name##_pmull;
FC_MODULES(DECLARE)

/* On AArch64 the table holds wrappers, so that no call, from any thread, goes without DIT. Those of
 * sources that do not exist are unused, and are not emitted. */
#ifdef FC_ARM64
#define WRAP(name, suffix)                                                                         \
  __attribute__((unused)) static inline fc_status with_dit_##name##_##suffix(fc_scratch *scratch,  \
                                                                             uint32_t command) {   \
    return call_with_dit(fc_##name##_##suffix, scratch, command);                                  \
  }
#define WRAP_EACH(name) WRAP(name, portable) WRAP(name, arm64) WRAP(name, pmull)
FC_MODULES(WRAP_EACH)
#define OWN(name, suffix) [FC_MODULE_##name] = with_dit_##name##_##suffix,
#else
#define OWN(name, suffix) [FC_MODULE_##name] = fc_##name##_##suffix,
#endif

#define OWN_PORTABLE(name) OWN(name, portable)
#define OWN_X64(name) OWN(name, x64)

/* A kernel has the modules of the one before it, and then overrides those that it has sources for. */
#pragma GCC diagnostic ignored "-Woverride-init"
// clang-format off
#define PORTABLE FC_MODULES(OWN_PORTABLE)
#define AVX2     FC_MODULES(OWN_X64)
#define VPCLMUL  AVX2 OWN(gls254, vpclmul) OWN(gls254_methods, vpclmul)
#define AVX512   VPCLMUL OWN(fourq, avx512) OWN(gls254, avx512)
#define ARMV7    PORTABLE OWN(fourq, armv7) OWN(ted127, armv7) OWN(ted127_methods, armv7)
#define ARM64    PORTABLE OWN(fourq, arm64) OWN(ted127, arm64) OWN(ted127_methods, arm64) OWN(e331, arm64)
#define PMULL    ARM64 OWN(gls254, pmull) OWN(gls254_methods, pmull) \
                 OWN(b233, pmull) OWN(b233_methods, pmull) OWN(b409, pmull) OWN(b409_methods, pmull)
// clang-format on

static const fc_kernel KERNELS[] = {
    {"portable", {PORTABLE}},
#if defined(FC_X64)
    {"x64-avx2", {AVX2}},
    {"x64-vpclmul", {VPCLMUL}},
    {"x64-avx512", {AVX512}},
#elif defined(FC_ARM64)
    {"arm64-neon", {ARM64}},
    {"arm64-pmull", {PMULL}},
#elif defined(FC_ARMV7)
    {"armv7-neon", {ARMV7}},
#endif
};

const fc_kernel *fc_kernel_at(uint32_t rank) {
  return rank < usable_kernels() ? &KERNELS[rank] : NULL;
}
