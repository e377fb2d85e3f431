// Runs pieces of work on Node's thread pool. src-ts/backend/piece.ts has their format.
#ifndef FC_ADDON_POOL_HPP
#define FC_ADDON_POOL_HPP

#include <node_api.h>

// poolPlaces(): { all, free }
// How many threads of the pool the addon may use, and how many of those it is not using. The count
// is one for the process, as the pool is.
napi_value PoolPlaces(napi_env env, napi_callback_info info);

// runOnPool(tasks: { kernel, module, bytes: Uint8Array }[]): Promise
// Takes one place, and runs the tasks in parallel. `kernel` is an index into FC_KERNELS, and
// `module` one into FC_MODULE_NAMES. When all are done, every `bytes` is rewritten. If another
// thread has just taken the last place, the work is done before this returns.
napi_value RunOnPool(napi_env env, napi_callback_info info);

#endif
