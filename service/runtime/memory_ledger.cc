#include "service/runtime/memory_ledger.h"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <tuple>

namespace matas {
namespace {

using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

constexpr SteadyClock::duration kPatrolInterval = 250ms;
// When memory is short, a caller who has done nothing for this long has stalled.
constexpr SteadyClock::duration kShortStall = 1s;
// An evicted call that has not left by then is stuck behind a socket that nobody reads.
constexpr SteadyClock::duration kTimeToLeave = 2s;

}  // namespace

MemoryLedger::Charge::Charge(MemoryLedger& ledger, std::shared_ptr<Connection> caller,
                             std::weak_ptr<MemoryHolder> holder)
    : ledger_(ledger), entry_(ledger.Open(std::move(caller), std::move(holder))) {}

MemoryLedger::Charge::~Charge() {
  const MutexLock lock(ledger_.mutex_);
  ledger_.Book(*entry_, 0);
  ledger_.entries_.erase(entry_);
}

bool MemoryLedger::Charge::Resize(int64_t bytes) {
  const MutexLock lock(ledger_.mutex_);
  Entry& entry = *entry_;
  const int64_t growth = bytes - entry.bytes;
  const bool granted = growth <= 0 || (!entry.eviction && ledger_.MakeRoom(entry, growth));
  if (!granted) ledger_.Evict(entry, ShedCause::kMemory);
  // A first charge is for what exists already: the call itself.
  if (granted || entry.bytes == 0) ledger_.Book(entry, bytes);
  return granted;
}

void MemoryLedger::Charge::MarkWaiting(SteadyClock::time_point since, bool has_deadline) {
  entry_->has_deadline.store(has_deadline, std::memory_order_relaxed);
  entry_->waiting_since.store(since, std::memory_order_relaxed);
}

MemoryLedger::MemoryLedger(int64_t limit, SteadyClock::duration stall_timeout)
    : limit_(limit), stall_timeout_(stall_timeout), watchdog_([this] { Watch(); }) {}

MemoryLedger::~MemoryLedger() {
  {
    const MutexLock lock(mutex_);
    stopping_ = true;
  }
  news_.notify_one();
  watchdog_.join();
}

int64_t MemoryLedger::bytes() const {
  const MutexLock lock(mutex_);
  return held_ + leaving_;
}

void MemoryLedger::EvictAllForShutdown() {
  const MutexLock lock(mutex_);
  for (const Entry& entry : entries_) notices_.push_back({entry.holder, ShedCause::kShutdown});
  news_.notify_one();
}

std::list<MemoryLedger::Entry>::iterator MemoryLedger::Open(std::shared_ptr<Connection> caller,
                                                            std::weak_ptr<MemoryHolder> holder) {
  const MutexLock lock(mutex_);
  Entry& entry = entries_.emplace_back();
  entry.caller = std::move(caller);
  entry.holder = std::move(holder);
  return std::prev(entries_.end());
}

bool MemoryLedger::MakeRoom(const Entry& asking, int64_t growth) {
  const bool large = asking.bytes + growth > kLargeBytes;
  const int64_t ceiling = large ? limit_ / 4 * 3 : limit_;
  // On a quiet server the largest request gets in, however small the limit.
  if (large && held_ + leaving_ - asking.bytes < limit_ / 8) return true;
  if (large && (asking.bytes + growth > ceiling || leaving_ > limit_ / 2)) return false;
  while (held_ + growth > ceiling) {
    Entry* const heavier = HeaviestBefore(asking, growth);
    if (heavier == nullptr) return false;
    Evict(*heavier, ShedCause::kMemory);
  }
  return true;
}

MemoryLedger::Entry* MemoryLedger::HeaviestBefore(const Entry& asking, int64_t growth) {
  const Connection& own = *asking.caller;
  const auto weight = [&](const Entry& entry) {
    const Connection& caller = *entry.caller;
    return std::tuple(caller.host->held_bytes + (caller.host == own.host ? growth : 0),
                      caller.held_bytes + (&caller == &own ? growth : 0),
                      entry.bytes + (&entry == &asking ? growth : 0));
  };
  const bool large = asking.bytes + growth > kLargeBytes;
  const SteadyClock::time_point stalled = SteadyClock::now() - kShortStall;
  const auto far_heavier = [&](const Connection& caller) {
    const int64_t margin = growth + limit_ / 4;
    return caller.host == own.host ? caller.held_bytes > own.held_bytes + margin
                                   : caller.host->held_bytes > own.host->held_bytes + margin;
  };

  Entry* heaviest = nullptr;
  auto most = large ? std::tuple<int64_t, int64_t, int64_t>() : weight(asking);
  for (Entry& entry : entries_) {
    if (entry.eviction || entry.bytes == 0 || &entry == &asking || weight(entry) <= most) continue;
    if (large && !far_heavier(*entry.caller) &&
        (entry.caller == asking.caller || entry.waiting_since.load() > stalled)) {
      continue;
    }
    heaviest = &entry;
    most = weight(entry);
  }
  return heaviest;
}

void MemoryLedger::Book(Entry& entry, int64_t bytes) {
  const int64_t growth = bytes - std::exchange(entry.bytes, bytes);
  if (entry.eviction) {
    leaving_ += growth;
    return;
  }
  held_ += growth;
  entry.caller->held_bytes += growth;
  entry.caller->host->held_bytes += growth;
}

void MemoryLedger::Evict(Entry& entry, ShedCause cause) {
  if (entry.eviction) return;
  const int64_t bytes = entry.bytes;
  Book(entry, 0);
  entry.eviction = {cause, SteadyClock::now()};
  Book(entry, bytes);
  notices_.push_back({entry.holder, cause});
  news_.notify_one();
}

std::vector<std::shared_ptr<Connection>> MemoryLedger::Patrol() {
  const SteadyClock::time_point now = SteadyClock::now();
  std::vector<std::shared_ptr<Connection>> stuck;
  for (Entry& entry : entries_) {
    const SteadyClock::time_point waiting_since = entry.waiting_since;
    if (entry.eviction) {
      notices_.push_back({entry.holder, entry.eviction->cause});
      if (leaving_ > limit_ / 8 &&
          std::max(entry.eviction->time, waiting_since) < now - kTimeToLeave) {
        stuck.push_back(entry.caller);
      }
    } else if (waiting_since < now - stall_timeout_) {
      // A client may buffer megabytes and ask for more only when it has read them all, so a slow
      // reader looks like one that has stopped. Its deadline says how long it expects to need.
      if (!entry.has_deadline || held_ > limit_ / 2) Evict(entry, ShedCause::kStalledReader);
    }
  }
  return stuck;
}

void MemoryLedger::Watch() {
  SteadyClock::time_point next_patrol = SteadyClock::now() + kPatrolInterval;
  for (;;) {
    std::vector<Notice> notices;
    std::vector<std::shared_ptr<Connection>> stuck;
    {
      const MutexLock lock(mutex_);
      if (notices_.empty() && !stopping_) mutex_.Wait(news_, next_patrol);
      if (stopping_) return;
      if (SteadyClock::now() >= next_patrol) {
        stuck = Patrol();
        next_patrol = SteadyClock::now() + kPatrolInterval;
      }
      notices.swap(notices_);
    }
    for (const Notice& notice : notices) {
      if (const auto holder = notice.holder.lock()) holder->Evict(notice.cause);
    }
    for (const auto& connection : stuck) connection->close();
  }
}

}  // namespace matas
