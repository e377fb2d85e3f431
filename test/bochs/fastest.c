/* Prints the name of the fastest kernel that kernels.c offers. It calls none. */
#include <stdio.h>

#include "include/fast_curves_kernels.h"

int main(void) {
  uint32_t rank = 0;
  while (fc_kernel_at(rank + 1)) {
    rank++;
  }
  return printf("%s", fc_kernel_at(rank)->name) < 0;
}
