#include "tools/uci/worker.h"

#include <utility>

namespace matas {

Worker::~Worker() {
  Stop(Kind::kEndlessSearch);
  Add(Kind::kOther, nullptr);
  thread_.join();
}

void Worker::Add(Kind kind, Job job) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_.emplace_back();
  entry.kind = kind;
  entry.job = std::move(job);
  added_.notify_one();
}

void Worker::Stop(Kind up_to) {
  const std::scoped_lock lock(mutex_);
  for (Entry& entry : entries_) {
    if (entry.kind > up_to) continue;
    entry.stop = true;
    entry.stop.notify_all();
  }
}

void Worker::Run() {
  for (std::unique_lock lock(mutex_);; entries_.pop_front()) {
    added_.wait(lock, [this] { return !entries_.empty(); });
    const Entry& entry = entries_.front();  // Adding to a deque moves none of its elements.
    if (!entry.job) return;
    lock.unlock();
    entry.job(entry.stop);
    lock.lock();
  }
}

}  // namespace matas
