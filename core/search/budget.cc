#include "core/search/budget.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/search/margins.h"

namespace matas {
namespace {

using std::chrono::nanoseconds;
using std::chrono::steady_clock;

// About a tenth of a millisecond. The first check comes late enough for a move that is no blunder.
constexpr int kNodesBetweenChecks = 256;

// Kept back from the clock, for the reply's way to the caller.
constexpr nanoseconds kReserve = std::chrono::milliseconds(10);
// Longer times are cut to this, so that sums of them cannot overflow.
constexpr nanoseconds kLongestTime = std::chrono::hours(24 * 365);

constexpr nanoseconds kQuickNode{400};

}  // namespace

Budget::Budget(const SearchLimits& limits, std::function<bool()> interrupted)
    : interrupted_(std::move(interrupted)),
      start_(limits.start),
      max_nodes_(limits.nodes.value_or(std::numeric_limits<int64_t>::max())),
      hard_limit_(limits.move_time.value_or(kLongestTime)),
      next_check_(std::min<int64_t>(kNodesBetweenChecks, max_nodes_)) {
  if (const auto& clock = limits.clock) {
    const Duration available = std::clamp(clock->remaining, kReserve, kLongestTime) - kReserve;
    const int moves = clock->moves_to_go > 0 ? std::min(clock->moves_to_go, kAssumedMovesToGo)
                                             : kAssumedMovesToGo;
    soft_limit_ =
        (available / moves + std::min(clock->increment, kLongestTime)) * kSoftLimitShare / 120;
    hard_limit_ = std::min(
        {hard_limit_, *soft_limit_ * kSoftLimitsPerHardLimit, available * kHardLimitShare / 120});
  }
  const int depth = std::min(limits.depth.value_or(30), 30);
  expected_nodes_ = std::min({max_nodes_, hard_limit_ / kQuickNode, int64_t{256} << depth});
}

bool Budget::MayGoOn() {
  if (nodes_ >= max_nodes_) Stop(StopReason::kLimit);
  if (steady_clock::now() - start_ >= hard_limit_) Stop(StopReason::kTime);
  if (!stopped() && interrupted_ && interrupted_()) Stop(StopReason::kInterrupted);
  if (stopped()) return false;
  next_check_ = std::min(nodes_ + kNodesBetweenChecks, max_nodes_);
  return true;
}

void Budget::StopIfPast(double scale) {
  if (soft_limit_ && steady_clock::now() - start_ >= *soft_limit_ * scale) Stop(StopReason::kTime);
}

}  // namespace matas
