#ifndef SERVICE_BASE_MUTEX_H_
#define SERVICE_BASE_MUTEX_H_

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "absl/base/thread_annotations.h"

namespace matas {

// std::mutex, with annotations that Clang checks. TSan cannot see inside the prebuilt absl::Mutex.
class ABSL_LOCKABLE Mutex {
 public:
  void Lock() ABSL_EXCLUSIVE_LOCK_FUNCTION() { mutex_.lock(); }
  void Unlock() ABSL_UNLOCK_FUNCTION() { mutex_.unlock(); }

  // Lets go of the mutex until a signal or `until`. It may also return for no reason.
  void Wait(std::condition_variable& signal, std::chrono::steady_clock::time_point until =
                                                 std::chrono::steady_clock::time_point::max())
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(this) {
    std::unique_lock lock(mutex_, std::adopt_lock);
    if (until == std::chrono::steady_clock::time_point::max()) {
      signal.wait(lock);  // NOLINT(bugprone-spuriously-wake-up-functions): the caller loops.
    } else {
      signal.wait_until(lock, until);  // NOLINT(bugprone-spuriously-wake-up-functions)
    }
    lock.release();  // NOLINT(bugprone-unused-return-value): the caller goes on holding it.
  }

 private:
  std::mutex mutex_;
};

class ABSL_SCOPED_LOCKABLE MutexLock {
 public:
  explicit MutexLock(Mutex& mutex) ABSL_EXCLUSIVE_LOCK_FUNCTION(mutex) : mutex_(mutex) {
    mutex_.Lock();
  }
  ~MutexLock() ABSL_UNLOCK_FUNCTION() { mutex_.Unlock(); }
  MutexLock(const MutexLock&) = delete;
  MutexLock& operator=(const MutexLock&) = delete;

 private:
  Mutex& mutex_;
};

}  // namespace matas

#endif  // SERVICE_BASE_MUTEX_H_
