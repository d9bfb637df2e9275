#ifndef SERVICE_RPC_ACTIVE_CALLS_H_
#define SERVICE_RPC_ACTIVE_CALLS_H_

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <vector>

namespace matas {

// A call that outlives the callback which received it.
class ActiveCall {
 public:
  virtual ~ActiveCall() = default;
  // Cancels the call if a reply has been waiting for its reader since before `time`. A call with a
  // deadline may wait until then, unless `memory_is_short`.
  virtual void CancelIfUnreadSince(std::chrono::steady_clock::time_point time,
                                   bool memory_is_short) = 0;
  // Ends the call as soon as it can: the server is about to exit.
  virtual void CutShort() = 0;
};

// Owns the calls in progress, bounds the memory that they hold together, and cancels those whose
// callers have stopped reading. Thread-safe; it holds no lock while it calls an ActiveCall.
class ActiveCalls {
 public:
  using Clock = std::chrono::steady_clock;

  ActiveCalls(int64_t memory_limit, Clock::duration stalled_reader_timeout);

  void Add(std::shared_ptr<ActiveCall> call);
  // Also releases the call's memory.
  void Remove(const ActiveCall& call);

  // Adds `bytes` to what the call holds, unless that would pass the limit. Large holdings and
  // `bulk` calls may fill only part of it, so that they cannot shut games out.
  [[nodiscard]] bool TryHold(const ActiveCall& call, int64_t bytes, bool bulk);
  // Adds to what the call holds whatever the limit, or releases if `bytes` is negative.
  void Hold(const ActiveCall& call, int64_t bytes);
  int64_t bytes_held() const;

  // From now on, new calls are to be refused.
  void Close();
  bool closed() const;
  // Returns whether the last call ended before `deadline`.
  bool WaitUntilNone(Clock::time_point deadline);
  void CutAllShort();

 private:
  struct Entry {
    std::shared_ptr<ActiveCall> call;
    int64_t bytes = 0;
  };

  std::vector<std::shared_ptr<ActiveCall>> Snapshot() const;
  void WatchReaders(const std::stop_token& stop, Clock::duration timeout);

  const int64_t memory_limit_;
  mutable std::mutex mutex_;
  std::condition_variable none_left_;
  std::unordered_map<const ActiveCall*, Entry> calls_;
  int64_t bytes_held_ = 0;
  bool closed_ = false;
  std::jthread watcher_;  // Last, so that it stops first.
};

}  // namespace matas

#endif  // SERVICE_RPC_ACTIVE_CALLS_H_
