/* What a wasm module exports, besides its memory and stack pointer. FC_ENTRY names its fc_module.
 */
#include "include/fast_curves.h"

fc_module FC_ENTRY;

static _Alignas(FC_SIZE_ALIGNMENT) fc_scratch scratch;

__attribute__((export_name("scratch"))) fc_scratch *wasm_scratch(void) {
  return &scratch;
}

__attribute__((export_name("run"))) fc_status wasm_run(uint32_t command) {
  return FC_ENTRY(&scratch, command);
}
