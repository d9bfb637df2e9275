#include "service/runtime/memory_ledger.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <iterator>
#include <tuple>

namespace matas {
namespace {

using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

// A request of 16 MiB, parsed and worked on.
constexpr int64_t kLargestCallBytes = 64 << 20;

constexpr SteadyClock::duration kPatrolInterval = 250ms;
// When memory is short, a caller who has done nothing for this long has stalled.
constexpr SteadyClock::duration kShortStall = 1s;
// An ordinary reply or request takes far less than this.
constexpr SteadyClock::duration kNoticeableWait = 200ms;
// For how long a refusal stands without another look at all the holdings.
constexpr SteadyClock::duration kRefusalStands = 20ms;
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

void MemoryLedger::Charge::MarkWaiting(SteadyClock::time_point since, Patience patience) {
  entry_->patience.store(patience, std::memory_order_relaxed);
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
  if (large && asking.bytes + growth <= kLargestCallBytes &&
      held_ + leaving_ - asking.bytes < limit_ / 8) {
    return true;
  }
  if (large && (asking.bytes + growth > ceiling || leaving_ > limit_ / 2)) return false;
  if (held_ + growth <= ceiling) return true;

  // A flood must not cost a search of all the holdings for each of its calls. So a refusal stands
  // for a moment, and an eviction makes room for some more.
  const SteadyClock::time_point now = SteadyClock::now();
  if (!large && now < asking.caller->last_refused + kRefusalStands) return false;
  const std::vector<Entry*> candidates = Candidates(asking, growth);
  int64_t evictable = 0;
  for (const Entry* candidate : candidates) evictable += candidate->bytes;
  if (held_ - evictable + growth > ceiling) {
    if (!large) asking.caller->last_refused = now;
    return false;
  }
  for (Entry* candidate : candidates) {
    if (held_ + growth <= ceiling - (candidate->bytes > kLargeBytes ? 0 : limit_ / 64)) break;
    Evict(*candidate, ShedCause::kMemory);
  }
  return true;
}

std::vector<MemoryLedger::Entry*> MemoryLedger::Candidates(const Entry& asking, int64_t growth) {
  const Connection& own = *asking.caller;
  const SteadyClock::time_point now = SteadyClock::now();
  // Connections are compared coarsely, so that having a few calls at once makes nobody heavy.
  const int64_t step = limit_ / 128;
  const auto weight_of = [&](const Entry& entry) {
    const Connection& caller = *entry.caller;
    return std::tuple(caller.host->held_bytes + (caller.host == own.host ? growth : 0),
                      (caller.held_bytes + (&caller == &own ? growth : 0)) / step,
                      &entry != &asking && entry.waiting_since.load() < now - kNoticeableWait,
                      entry.bytes + (&entry == &asking ? growth : 0));
  };
  const auto yields_to_large = [&](const Entry& entry) {
    const Connection& caller = *entry.caller;
    const int64_t margin = growth + limit_ / 4;
    const bool far_heavier = caller.host == own.host
                                 ? caller.held_bytes > own.held_bytes + margin
                                 : caller.host->held_bytes > own.host->held_bytes + margin;
    return far_heavier || (&caller != &own && entry.patience != Patience::kUnlimited &&
                           entry.waiting_since.load() < now - kShortStall);
  };

  const bool large = asking.bytes + growth > kLargeBytes;
  const auto own_weight = weight_of(asking);
  std::vector<std::pair<decltype(weight_of(asking)), Entry*>> weighed;
  for (Entry& entry : entries_) {
    if (entry.eviction || entry.bytes == 0 || &entry == &asking) continue;
    const auto weight = weight_of(entry);
    if (large ? yields_to_large(entry) : weight > own_weight) weighed.emplace_back(weight, &entry);
  }
  std::ranges::stable_sort(weighed, std::greater(), [](const auto& pair) { return pair.first; });
  std::vector<Entry*> candidates;
  candidates.reserve(weighed.size());
  for (const auto& [weight, entry] : weighed) candidates.push_back(entry);
  return candidates;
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
      const Patience patience = entry.patience;
      if (patience == Patience::kNone ||
          (patience == Patience::kUntilShort && held_ > limit_ / 2)) {
        Evict(entry, ShedCause::kStalledReader);
      }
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
