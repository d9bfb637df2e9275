#include "core/search/limits.h"

#include <algorithm>
#include <limits>

#include "core/search/margins.h"

namespace matas {
namespace {

using std::chrono::nanoseconds;

// Kept back from the clock, for the reply's way to the caller.
constexpr nanoseconds kReserve = std::chrono::milliseconds(10);
// Longer times are cut to this, so that sums of them cannot overflow.
constexpr nanoseconds kLongestTime = std::chrono::hours(24 * 365);

constexpr nanoseconds kQuickNode{400};

}  // namespace

TimeForMove ShareOf(const ClockState& clock) {
  const nanoseconds available = std::clamp(clock.remaining, kReserve, kLongestTime) - kReserve;
  const int moves =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kAssumedMovesToGo) : kAssumedMovesToGo;
  const nanoseconds usual =
      (available / moves + std::min(clock.increment, kLongestTime)) * kSoftLimitShare / 120;
  return {.usual = usual,
          .most = std::min(usual * kSoftLimitsPerHardLimit, LargestShareOf(available))};
}

nanoseconds LargestShareOf(nanoseconds time_left) { return time_left * kHardLimitShare / 120; }

nanoseconds HardLimit(const SearchLimits& limits) {
  const nanoseconds move_time = limits.move_time.value_or(kLongestTime);
  return limits.clock ? std::min(move_time, ShareOf(*limits.clock).most) : move_time;
}

int64_t ExpectedNodes(const SearchLimits& limits) {
  const int depth = std::min(limits.depth.value_or(30), 30);
  return std::min({limits.nodes.value_or(std::numeric_limits<int64_t>::max()),
                   HardLimit(limits) / kQuickNode, int64_t{256} << depth});
}

}  // namespace matas
