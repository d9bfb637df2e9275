#include "service/rpc/active_calls.h"

#include <algorithm>
#include <utility>

namespace matas {

ActiveCalls::ActiveCalls(int64_t memory_limit, Clock::duration stalled_reader_timeout)
    : memory_limit_(memory_limit),
      watcher_([this, stalled_reader_timeout](const std::stop_token& stop) {
        WatchReaders(stop, stalled_reader_timeout);
      }) {}

void ActiveCalls::Add(std::shared_ptr<ActiveCall> call) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = calls_[call.get()];
  entry.call = std::move(call);
}

void ActiveCalls::Remove(const ActiveCall& call) {
  Entry removed;  // Outlives the lock, since it may be the call's last owner.
  const std::scoped_lock lock(mutex_);
  removed = std::move(calls_.extract(&call).mapped());
  bytes_held_ -= removed.bytes;
  if (calls_.empty()) none_left_.notify_all();
}

bool ActiveCalls::TryHold(const ActiveCall& call, int64_t bytes, bool bulk) {
  constexpr int64_t kLargeBytes = 256 << 10;
  const std::scoped_lock lock(mutex_);
  const int64_t limit = bulk || bytes > kLargeBytes ? memory_limit_ / 4 * 3 : memory_limit_;
  if (bytes_held_ + bytes > limit) return false;
  calls_.at(&call).bytes += bytes;
  bytes_held_ += bytes;
  return true;
}

void ActiveCalls::Hold(const ActiveCall& call, int64_t bytes) {
  const std::scoped_lock lock(mutex_);
  calls_.at(&call).bytes += bytes;
  bytes_held_ += bytes;
}

int64_t ActiveCalls::bytes_held() const {
  const std::scoped_lock lock(mutex_);
  return bytes_held_;
}

void ActiveCalls::Close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
}

bool ActiveCalls::closed() const {
  const std::scoped_lock lock(mutex_);
  return closed_;
}

bool ActiveCalls::WaitUntilNone(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  return none_left_.wait_until(lock, deadline, [this] { return calls_.empty(); });
}

void ActiveCalls::CutAllShort() {
  for (const std::shared_ptr<ActiveCall>& call : Snapshot()) call->CutShort();
}

std::vector<std::shared_ptr<ActiveCall>> ActiveCalls::Snapshot() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::shared_ptr<ActiveCall>> calls;
  calls.reserve(calls_.size());
  for (const auto& [address, entry] : calls_) calls.push_back(entry.call);
  return calls;
}

void ActiveCalls::WatchReaders(const std::stop_token& stop, Clock::duration timeout) {
  const auto interval = std::min<Clock::duration>(timeout / 2, std::chrono::seconds(1));
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  while (!never.wait_for(lock, stop, interval, [&stop] { return stop.stop_requested(); })) {
    for (const std::shared_ptr<ActiveCall>& call : Snapshot()) {
      call->CancelIfUnreadSince(Clock::now() - timeout, bytes_held() > memory_limit_ / 2);
    }
  }
}

}  // namespace matas
