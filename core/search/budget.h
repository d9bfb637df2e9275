#ifndef CORE_SEARCH_BUDGET_H_
#define CORE_SEARCH_BUDGET_H_

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "core/search/limits.h"

namespace matas {

// Counts the nodes of one search and decides when it stops.
class Budget {
 public:
  // `interrupted` may be empty.
  Budget(const SearchLimits& limits, std::function<bool()> interrupted);

  // Counts a node, unless the search has to stop.
  bool Spend() {
    if (nodes_ == next_check_ && !MayGoOn()) return false;
    ++nodes_;
    return true;
  }

  // Stops if another iteration is not worth the clock's time. A `scale` of 1 is an ordinary move.
  void StopIfPast(double scale);
  void Stop(StopReason reason) { stop_reason_ = stop_reason_.value_or(reason); }

  bool stopped() const { return stop_reason_.has_value(); }
  std::optional<StopReason> stop_reason() const { return stop_reason_; }
  int64_t nodes() const { return nodes_; }
  const std::function<bool()>& interrupted() const { return interrupted_; }

  // A generous guess at the size of the search. It never depends on when the search began.
  int64_t expected_nodes() const { return expected_nodes_; }

 private:
  using Duration = std::chrono::nanoseconds;

  bool MayGoOn();

  const std::function<bool()> interrupted_;
  const std::chrono::steady_clock::time_point start_;
  const int64_t max_nodes_;
  const Duration hard_limit_;           // Stops an iteration.
  std::optional<Duration> soft_limit_;  // Keeps the next from starting.
  const int64_t expected_nodes_;
  int64_t nodes_ = 0;
  int64_t next_check_ = 0;
  std::optional<StopReason> stop_reason_;
};

}  // namespace matas

#endif  // CORE_SEARCH_BUDGET_H_
