// The entry point of both addons (the curves' and the methods'): one scratch buffer for each
// JavaScript environment, and for every kernel that the CPU can run, one function for each module.
// It exports
//   { scratch: Uint8Array, kernels: [{ name, modules: { fourq(command): status, ... } }] }
// and the two functions of pool.hpp.
#include <napi.h>

#include <deque>

#include "addon/kernels.h"
#include "addon/pool.hpp"

namespace {

struct Binding {
  fc_module *module;
  fc_scratch *scratch;
};

// Freed with its environment. The engine owns the buffer, since Electron refuses external ones.
struct Instance {
  Napi::Reference<Napi::ArrayBuffer> scratch;
  std::deque<Binding> bindings;
};

Napi::Value Run(const Napi::CallbackInfo &info) {
  const auto *binding = static_cast<const Binding *>(info.Data());
  uint32_t command = 0;
  const fc_status status = napi_get_value_uint32(info.Env(), info[0], &command) == napi_ok
                               ? fc_call(binding->module, binding->scratch, command)
                               : FC_STATUS_BAD_COMMAND;
  return Napi::Number::New(info.Env(), status);
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  Napi::ArrayBuffer buffer = Napi::ArrayBuffer::New(env, sizeof(fc_scratch) + FC_SIZE_ALIGNMENT);
  if (buffer.IsEmpty()) { // the worker is being terminated
    return exports;
  }
  auto *memory = static_cast<uint8_t *>(buffer.Data());
  const size_t offset = -reinterpret_cast<uintptr_t>(memory) % FC_SIZE_ALIGNMENT;
  auto *scratch = reinterpret_cast<fc_scratch *>(memory + offset);
  auto *instance = new Instance{Napi::Persistent(buffer), {}};
  env.SetInstanceData(instance);

  const Napi::Array kernels = Napi::Array::New(env);
  for (uint32_t rank = 0, count = fc_usable_kernels(); rank < count; rank++) {
    const fc_kernel *kernel = &FC_KERNELS[rank];
    const Napi::Object modules = Napi::Object::New(env);
    for (uint32_t i = 0; i < FC_MODULE_COUNT; i++) {
      instance->bindings.push_back({kernel->modules[i], scratch});
      modules.Set(FC_MODULE_NAMES[i],
                  Napi::Function::New<Run>(env, FC_MODULE_NAMES[i], &instance->bindings.back()));
    }
    const Napi::Object entry = Napi::Object::New(env);
    entry.Set("name", kernel->name);
    entry.Set("modules", modules);
    kernels.Set(rank, entry);
  }
  exports.Set("scratch", Napi::Uint8Array::New(env, sizeof *scratch, buffer, offset));
  exports.Set("kernels", kernels);
  const napi_property_descriptor pool[] = {
      {"poolPlaces", nullptr, PoolPlaces, nullptr, nullptr, nullptr, napi_enumerable, nullptr},
      {"runOnPool", nullptr, RunOnPool, nullptr, nullptr, nullptr, napi_enumerable, nullptr},
  };
  napi_define_properties(env, exports, 2, pool);
  return exports;
}

} // namespace

NODE_API_MODULE(fast_curves, Init)
