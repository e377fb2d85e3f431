// Node's pool has four threads by default, however many cores there are, so a Work may start more
// threads of its own. All threads touch only private copies, which JavaScript can neither change
// nor free.
//
// This is plain Node-API: in a worker that is being terminated any call may fail, and all that is
// left to do then is to wipe and free.
#include "addon/pool.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <memory>

#include "addon/kernels.h"
#include "addon/thread.hpp"

namespace {

std::atomic<long> places_taken{0};

// A number that is not 0, found at its first use. With a `thread_local`, the addon would need glibc's
// loader, and could not serve musl too.
template <typename Find> long Remembered(std::atomic<long> *known, Find find) {
  if (*known == 0) {
    *known = find();
  }
  return *known;
}

// All of the pool's threads but one, which is left for files and DNS. libuv reads the same variable.
long AllPlaces() {
  static std::atomic<long> places{0};
  return Remembered(&places, [] {
    const char *size = std::getenv("UV_THREADPOOL_SIZE");
    return std::clamp(size != nullptr ? std::strtol(size, nullptr, 10) : 4, 2L, 1024L) - 1;
  });
}

bool TakePlace() {
  long taken = places_taken;
  while (taken < AllPlaces() && !places_taken.compare_exchange_weak(taken, taken + 1)) {
  }
  return taken < AllPlaces();
}

uint32_t UsableKernels() {
  static std::atomic<long> count{0};
  return static_cast<uint32_t>(
      Remembered(&count, [] { return static_cast<long>(fc_usable_kernels()); }));
}

void Wipe(void *data, size_t length) {
  std::memset(data, 0, length);
  __asm__ volatile("" : : "r"(data) : "memory");
}

struct Bytes {
  void *data = nullptr;
  size_t length = 0;
};

bool GetBytes(napi_env env, napi_value task, Bytes *bytes) {
  napi_value value = nullptr;
  napi_typedarray_type type = napi_int8_array;
  return napi_get_named_property(env, task, "bytes", &value) == napi_ok &&
         napi_get_typedarray_info(env, value, &type, &bytes->length, &bytes->data, nullptr,
                                  nullptr) == napi_ok &&
         type == napi_uint8_array;
}

bool GetNumber(napi_env env, napi_value object, const char *name, uint32_t *number) {
  napi_value value = nullptr;
  return napi_get_named_property(env, object, name, &value) == napi_ok &&
         napi_get_value_uint32(env, value, number) == napi_ok;
}

bool SetNumber(napi_env env, napi_value object, const char *name, long number) {
  napi_value value = nullptr;
  return napi_create_uint32(env, static_cast<uint32_t>(std::max(number, 0L)), &value) == napi_ok &&
         napi_set_named_property(env, object, name, value) == napi_ok;
}

// The buckets are large, hold no secret, and are written before they are read.
constexpr size_t SLOT_BYTES = offsetof(fc_scratch, buckets);

// One piece, and the scratch buffer that it runs on.
class Task {
public:
  Task() {
    Wipe(&scratch_, SLOT_BYTES);
  }

  ~Task() {
    Wipe(&scratch_, SLOT_BYTES);
    if (piece_) {
      Wipe(piece_.get(), length_);
    }
  }

  bool Load(napi_env env, napi_value task) {
    uint32_t rank = 0;
    uint32_t module = 0;
    Bytes bytes;
    if (!GetNumber(env, task, "kernel", &rank) || !GetNumber(env, task, "module", &module) ||
        rank >= UsableKernels() || module >= FC_MODULE_COUNT || !GetBytes(env, task, &bytes)) {
      return false;
    }
    module_ = FC_KERNELS[rank].modules[module];
    length_ = bytes.length;
    piece_.reset(new uint8_t[length_]);
    std::copy_n(static_cast<const uint8_t *>(bytes.data), length_, piece_.get());
    return true;
  }

  void Store(napi_env env, napi_value task) const {
    Bytes bytes;
    if (GetBytes(env, task, &bytes) && bytes.length == length_) {
      std::copy_n(piece_.get(), length_, static_cast<uint8_t *>(bytes.data));
    }
  }

  void Start() {
    thread_.Start({Run, this});
  }

  // Waits for the thread that runs the piece. If none was started, runs it here.
  void Finish() {
    if (!thread_.Join()) {
      Run(this);
    }
  }

private:
  // Stops at a step that does not fit, which then keeps the status that it came with.
  static void Run(void *self) {
    auto *task = static_cast<Task *>(self);
    auto *scratch = reinterpret_cast<uint8_t *>(&task->scratch_);
    uint32_t head[FC_STEP_WORDS];
    for (size_t at = sizeof head; at <= task->length_; at += head[FC_STEP_SIZE] + sizeof head) {
      uint8_t *image = task->piece_.get() + at;
      std::memcpy(head, image - sizeof head, sizeof head);
      const size_t size = head[FC_STEP_SIZE];
      const size_t kept = head[FC_STEP_KEPT];
      if (kept > size || size > std::min(SLOT_BYTES, task->length_ - at)) {
        return;
      }
      std::memcpy(scratch + kept, image + kept, size - kept);
      head[FC_STEP_STATUS] = fc_call(task->module_, &task->scratch_, head[FC_STEP_COMMAND]);
      std::memcpy(image - sizeof head, head, sizeof head);
      std::memcpy(image, scratch, size);
    }
  }

  alignas(FC_SIZE_ALIGNMENT) fc_scratch scratch_;
  std::unique_ptr<uint8_t[]> piece_;
  size_t length_ = 0;
  fc_module *module_ = nullptr;
  Thread thread_;
};

class Work {
public:
  explicit Work(napi_env env) : env_(env) {
  }

  ~Work() {
    LeavePlace();
    if (work_ != nullptr) {
      napi_delete_async_work(env_, work_);
    }
    if (list_ != nullptr) {
      napi_delete_reference(env_, list_);
    }
  }

  // Returns the promise, after which the pool owns this object; or null on failure.
  napi_value Queue(napi_value list) {
    napi_value name = nullptr;
    napi_value promise = nullptr;
    if (!Load(list) || napi_create_reference(env_, list, 1, &list_) != napi_ok ||
        napi_create_string_utf8(env_, "fast-curves", NAPI_AUTO_LENGTH, &name) != napi_ok ||
        napi_create_async_work(env_, nullptr, name, Execute, Complete, this, &work_) != napi_ok ||
        napi_create_promise(env_, &deferred_, &promise) != napi_ok) {
      return nullptr;
    }
    has_place_ = TakePlace();
    // Rare, since the caller has just seen a free place. The pool then only delivers the result.
    if (!has_place_) {
      RunTasks();
    }
    return napi_queue_async_work(env_, work_) == napi_ok ? promise : nullptr;
  }

private:
  bool Load(napi_value list) {
    uint32_t count = 0;
    bool good = napi_get_array_length(env_, list, &count) == napi_ok;
    for (uint32_t i = 0; good && i < count; i++) {
      napi_value task = nullptr;
      good = napi_get_element(env_, list, i, &task) == napi_ok &&
             tasks_.emplace_back().Load(env_, task);
    }
    return good;
  }

  void RunTasks() {
    for (size_t i = 1; i < tasks_.size(); i++) {
      tasks_[i].Start();
    }
    for (Task &task : tasks_) {
      task.Finish();
    }
  }

  void LeavePlace() {
    places_taken -= has_place_ ? 1 : 0;
    has_place_ = false;
  }

  static void Execute(napi_env /*env*/, void *self) {
    auto *work = static_cast<Work *>(self);
    if (work->has_place_) {
      work->RunTasks();
      work->LeavePlace();
    }
  }

  static void Complete(napi_env env, napi_status /*status*/, void *self) {
    const std::unique_ptr<Work> work(static_cast<Work *>(self));
    napi_value list = nullptr;
    napi_value value = nullptr;
    const bool has_list = napi_get_reference_value(env, work->list_, &list) == napi_ok;
    for (uint32_t i = 0; has_list && i < work->tasks_.size(); i++) {
      if (napi_get_element(env, list, i, &value) == napi_ok) {
        work->tasks_[i].Store(env, value);
      }
    }
    work->tasks_.clear();
    if (napi_get_undefined(env, &value) == napi_ok) {
      napi_resolve_deferred(env, work->deferred_, value);
    }
  }

  napi_env env_;
  napi_ref list_ = nullptr;
  napi_async_work work_ = nullptr;
  napi_deferred deferred_ = nullptr;
  bool has_place_ = false;
  std::deque<Task> tasks_; // a deque never moves them, so it leaves no unwiped copies
};

} // namespace

napi_value PoolPlaces(napi_env env, napi_callback_info /*info*/) {
  napi_value places = nullptr;
  const bool made = napi_create_object(env, &places) == napi_ok &&
                    SetNumber(env, places, "all", AllPlaces()) &&
                    SetNumber(env, places, "free", AllPlaces() - places_taken);
  return made ? places : nullptr;
}

napi_value RunOnPool(napi_env env, napi_callback_info info) {
  size_t count = 1;
  napi_value list = nullptr;
  auto *work = new Work(env);
  napi_value promise = napi_get_cb_info(env, info, &count, &list, nullptr, nullptr) == napi_ok
                           ? work->Queue(list)
                           : nullptr;
  if (promise == nullptr) {
    delete work;
    napi_throw_error(env, nullptr, "fast-curves: the thread pool refused a task");
  }
  return promise;
}
