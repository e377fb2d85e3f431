// Threads and a clock, straight from the operating system: std::thread cannot set the size of its
// stack, and cannot fail without an exception.
#ifndef FC_ADDON_THREAD_HPP
#define FC_ADDON_THREAD_HPP

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <sched.h>
#endif

#include <cstddef>
#include <cstdint>
#include <ctime>

#include "base/task.h"

class Thread {
public:
  // False if the system gives no thread. This object must stay in place until Join.
  bool Start(fc_task task) {
    task_ = task;
    started_ = Create();
    return started_;
  }

  // False if there was no thread to wait for.
  bool Join() {
    const bool started = started_;
    if (started) {
      Wait();
    }
    started_ = false;
    return started;
  }

#ifdef _WIN32
  static void Pause() {
    SwitchToThread();
  }

  static int64_t Microseconds() {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return static_cast<int64_t>(1e6 * ticks.QuadPart / rate.QuadPart);
  }
#else
  static void Pause() {
    sched_yield();
  }

  static int64_t Microseconds() {
    timespec now{};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return int64_t{now.tv_sec} * 1000000 + now.tv_nsec / 1000;
  }
#endif

private:
  // musl's default stack is 128 KiB, and a batch takes up to 160 in an optimised build.
  static constexpr size_t kStackBytes = size_t{1} << 20;

  template <typename Result> static Result Run(void *self) {
    const fc_task task = static_cast<Thread *>(self)->task_;
    task.run(task.argument);
    return {};
  }

#ifdef _WIN32
  bool Create() {
    handle_ = CreateThread(nullptr, kStackBytes, Run<DWORD>, this,
                           STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    return handle_ != nullptr;
  }

  void Wait() const {
    WaitForSingleObject(handle_, INFINITE);
    CloseHandle(handle_);
  }

  HANDLE handle_{};
#else
  bool Create() {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
      return false;
    }
    const bool created = pthread_attr_setstacksize(&attributes, kStackBytes) == 0 &&
                         pthread_create(&handle_, &attributes, Run<void *>, this) == 0;
    pthread_attr_destroy(&attributes);
    return created;
  }

  void Wait() const {
    pthread_join(handle_, nullptr);
  }

  pthread_t handle_{};
#endif

  fc_task task_{};
  bool started_ = false;
};

#endif
