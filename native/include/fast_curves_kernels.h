/* The kernels of a native build, and which of them this CPU can run. */
#ifndef FAST_CURVES_KERNELS_H
#define FAST_CURVES_KERNELS_H

#include "fast_curves.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FC_MODULE_ID(name) FC_MODULE_##name,
enum { FC_MODULES(FC_MODULE_ID) FC_MODULE_COUNT };

typedef struct {
  const char *name;
  fc_module *modules[FC_MODULE_COUNT];
} fc_kernel;

/* The kernels that this CPU can run, slowest first from rank 0; null past the last. */
const fc_kernel *fc_kernel_at(uint32_t rank);

#ifdef __cplusplus
}
#endif

#endif
