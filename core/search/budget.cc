#include "core/search/budget.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace matas {
namespace {

using std::chrono::steady_clock;

// About a tenth of a millisecond. The first check comes late enough for a move that is no blunder.
constexpr int kNodesBetweenChecks = 256;

}  // namespace

Budget::Budget(const SearchLimits& limits, std::function<bool()> interrupted)
    : interrupted_(std::move(interrupted)),
      start_(limits.start),
      max_nodes_(limits.nodes.value_or(std::numeric_limits<int64_t>::max())),
      hard_limit_(HardLimit(limits)),
      expected_nodes_(ExpectedNodes(limits)),
      next_check_(std::min<int64_t>(kNodesBetweenChecks, max_nodes_)) {
  if (limits.clock) soft_limit_ = ShareOf(*limits.clock).usual;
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
