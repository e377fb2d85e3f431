// fc_run_pair on a second thread. Starting or waking one takes as long as a whole multiplication,
// so the helper polls for more work for a millisecond, and then ends.
#include <pthread.h>

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "include/fast_curves_threads.h"

namespace {

class Helper {
public:
  // The library may be unloaded next, so the thread must be gone.
  ~Helper() {
    const std::lock_guard<std::mutex> lock(mutex_);
    Join();
  }

  // Runs both here if another thread has the helper, or if none can be started.
  void RunPair(fc_job first, fc_job second) {
    const std::unique_lock<std::mutex> lock(mutex_, std::try_to_lock);
    const bool posted = lock.owns_lock() && Post(second);
    first.run(first.argument);
    if (!posted) {
      second.run(second.argument);
    }
    while (posted && state_ == State::kBusy) {
      std::this_thread::yield();
    }
  }

private:
  enum class State { kEnded, kIdle, kBusy };
  using Clock = std::chrono::steady_clock;

  bool Post(fc_job job) {
    job_ = job;
    if (Change(State::kIdle, State::kBusy)) {
      return true;
    }
    Join();
    state_ = State::kBusy;
    joinable_ = pthread_create(&thread_, nullptr, Serve, this) == 0;
    if (!joinable_) {
      state_ = State::kEnded;
    }
    return joinable_;
  }

  static void *Serve(void *self) {
    auto *helper = static_cast<Helper *>(self);
    Clock::time_point deadline;
    do {
      if (helper->state_ == State::kBusy) {
        helper->job_.run(helper->job_.argument);
        helper->state_ = State::kIdle;
        deadline = Clock::now() + std::chrono::milliseconds(1);
      }
      std::this_thread::yield();
    } while (Clock::now() < deadline || !helper->Change(State::kIdle, State::kEnded));
    return nullptr;
  }

  bool Change(State from, State to) {
    return state_.compare_exchange_strong(from, to);
  }

  void Join() {
    if (joinable_) {
      pthread_join(thread_, nullptr);
      joinable_ = false;
    }
  }

  std::mutex mutex_;
  std::atomic<State> state_{State::kEnded};
  fc_job job_{};
  pthread_t thread_{};
  bool joinable_ = false;
};

} // namespace

void fc_run_pair(fc_job first, fc_job second) {
  static Helper helper;
  helper.RunPair(first, second);
}
