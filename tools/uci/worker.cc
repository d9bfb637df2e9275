#include "tools/uci/worker.h"

#include <utility>

namespace matas {

Worker::~Worker() {
  Stop(Kind::kEndlessSearch);
  Add(Kind::kOther, nullptr);
  thread_.join();
}

void Worker::Add(Kind kind, Job job) {
  const MutexLock lock(mutex_);
  Entry& entry = entries_.emplace_back();
  entry.kind = kind;
  entry.job = std::move(job);
  added_.notify_one();
}

void Worker::Stop(Kind up_to) {
  const MutexLock lock(mutex_);
  for (Entry& entry : entries_) {
    if (entry.kind > up_to) continue;
    entry.stop = true;
    entry.stop.notify_all();
  }
}

// Adding to a deque moves none of its elements, so the entry needs no lock.
const Worker::Entry& Worker::AwaitEntry() {
  const MutexLock lock(mutex_);
  while (entries_.empty()) mutex_.Wait(added_);
  return entries_.front();
}

void Worker::Run() {
  for (const Entry* entry = &AwaitEntry(); entry->job; entry = &AwaitEntry()) {
    entry->job(entry->stop);
    const MutexLock lock(mutex_);
    entries_.pop_front();
  }
}

}  // namespace matas
