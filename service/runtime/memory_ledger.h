#ifndef SERVICE_RUNTIME_MEMORY_LEDGER_H_
#define SERVICE_RUNTIME_MEMORY_LEDGER_H_

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "service/base/mutex.h"
#include "service/runtime/call_context.h"
#include "service/runtime/connection.h"
#include "service/telemetry/shed_cause.h"

namespace matas {

// Something that holds memory for a caller, and can be made to let go.
class MemoryHolder {
 public:
  virtual ~MemoryHolder() = default;

  // Asks it to end soon, and again from time to time until it has. No lock is held.
  virtual void Evict(ShedCause cause) = 0;
};

// Keeps what callers make the server hold within a limit, at the expense of whoever holds most.
// Thread-safe. It calls holders only from a thread of its own, so it may be used under any lock.
//
// - A small holding gets in at the expense of a heavier caller. Of about equal callers, one who
// keeps
//   the server waiting goes first.
// - Large ones may fill three quarters. They evict only callers who have stalled or hold far more,
//   so that of many honest uploads at once some finish.
class MemoryLedger {
  struct Entry;

 public:
  static constexpr int64_t kLargeBytes = 256 << 10;

  // What waiting for the caller leads to, once the stall timeout has passed.
  enum class Patience : uint8_t {
    kNone,        // Eviction.
    kUntilShort,  // Eviction, if memory is short.
    kUnlimited,   // Nothing: the caller may well be making progress that the holder cannot see.
  };

  // The bytes of one holder, for as long as this lives. The ledger must outlive it.
  class Charge {
   public:
    Charge(MemoryLedger& ledger, std::shared_ptr<Connection> caller,
           std::weak_ptr<MemoryHolder> holder);
    ~Charge();
    Charge(const Charge&) = delete;
    Charge& operator=(const Charge&) = delete;

    // False if there is no room, in which case the holder is evicted.
    bool Resize(int64_t bytes);

    // The holder has been waiting since then for its caller to read or to send.
    void MarkWaiting(SteadyClock::time_point since, Patience patience = Patience::kNone);
    void MarkNotWaiting() { MarkWaiting(SteadyClock::time_point::max()); }

   private:
    MemoryLedger& ledger_;
    const std::list<Entry>::iterator entry_;
  };

  MemoryLedger(int64_t limit, SteadyClock::duration stall_timeout);
  ~MemoryLedger();

  // With what evicted holders have yet to let go.
  int64_t bytes() const ABSL_LOCKS_EXCLUDED(mutex_);

  void EvictAllForShutdown() ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  struct Eviction {
    ShedCause cause;
    SteadyClock::time_point time;
  };
  struct Entry {
    std::shared_ptr<Connection> caller;
    std::weak_ptr<MemoryHolder> holder;
    int64_t bytes = 0;
    std::optional<Eviction> eviction;
    std::atomic<SteadyClock::time_point> waiting_since = SteadyClock::time_point::max();
    std::atomic<Patience> patience = Patience::kNone;
  };
  struct Notice {
    std::weak_ptr<MemoryHolder> holder;
    ShedCause cause;
  };

  std::list<Entry>::iterator Open(std::shared_ptr<Connection> caller,
                                  std::weak_ptr<MemoryHolder> holder) ABSL_LOCKS_EXCLUDED(mutex_);
  bool MakeRoom(const Entry& asking, int64_t growth) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  // Those that `asking` may evict, heaviest first.
  std::vector<Entry*> Candidates(const Entry& asking, int64_t growth)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Book(Entry& entry, int64_t bytes) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Evict(Entry& entry, ShedCause cause) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  // Evicts the stalled, and returns the connections that only closing will clear.
  std::vector<std::shared_ptr<Connection>> Patrol() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Watch() ABSL_LOCKS_EXCLUDED(mutex_);

  const int64_t limit_;
  const SteadyClock::duration stall_timeout_;
  mutable Mutex mutex_;
  std::condition_variable news_;
  std::list<Entry> entries_ ABSL_GUARDED_BY(mutex_);  // Oldest first.
  int64_t held_ ABSL_GUARDED_BY(mutex_) = 0;
  int64_t leaving_ ABSL_GUARDED_BY(mutex_) = 0;  // Of evicted holders, and not in `held_`.
  std::vector<Notice> notices_ ABSL_GUARDED_BY(mutex_);
  bool stopping_ ABSL_GUARDED_BY(mutex_) = false;
  std::thread watchdog_;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_MEMORY_LEDGER_H_
