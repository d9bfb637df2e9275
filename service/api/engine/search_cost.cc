#include "service/api/engine/search_cost.h"

#include <algorithm>
#include <cmath>

#include "core/search/limits.h"
#include "service/api/common/replay_cost.h"
#include "service/api/engine/search_messages.h"

namespace matas {
namespace {

using std::chrono::nanoseconds;

constexpr int64_t kMostSeconds = 24 * 60 * 60;

nanoseconds Clamped(const google::protobuf::Duration& time) {
  return std::chrono::seconds(std::clamp<int64_t>(time.seconds(), 0, kMostSeconds)) +
         nanoseconds(std::max(time.nanos(), 0));
}

// A middlegame's tree, roughly. The scheduler copes with one that turns out far larger.
int64_t NodesToReach(int depth, int line_count) {
  return static_cast<int64_t>(64 * std::pow(1.7, std::clamp(depth, 0, 40))) *
         std::clamp(line_count, 1, 40);
}

}  // namespace

nanoseconds TimeOfNodes(int64_t nodes) {
  return std::chrono::microseconds(std::clamp<int64_t>(nodes, 0, kMostSeconds * 1'000'000));
}

Cost CostOfSearch(const v1::Game& game, const v1::SearchLimits& limits, int line_count,
                  const Engine::Options& options) {
  Cost cost = CostOfReplaying(game);
  nanoseconds search = options.max_search_time;
  nanoseconds latest_end = options.max_search_time;
  const auto limit_to = [&search](nanoseconds time) { search = std::min(search, time); };

  if (limits.has_nodes()) limit_to(TimeOfNodes(limits.nodes()));
  if (limits.has_depth()) limit_to(TimeOfNodes(NodesToReach(limits.depth(), line_count)));
  if (limits.has_move_time()) {
    limit_to(Clamped(limits.move_time()));
    latest_end = std::min(latest_end, Clamped(limits.move_time()));
  }
  if (limits.has_clock()) {
    const nanoseconds remaining = Clamped(limits.clock().remaining());
    const TimeForMove share = ShareOf({.remaining = remaining,
                                       .increment = Clamped(limits.clock().increment()),
                                       .moves_to_go = limits.clock().moves_to_go()});
    limit_to(std::min(share.usual, share.most));
    // Not `share.most`, which counts from the search's start and so may follow a wait.
    latest_end = std::min(latest_end, LargestShareOf(remaining));
    // The other half leaves the caller time to ask another server.
    if (remaining > nanoseconds::zero()) cost.start_within = remaining / 2;
  }
  if (!SetsLimit(limits)) limit_to(TimeOfNodes(options.default_nodes));
  cost.cpu += search;
  cost.ends_within = latest_end;
  return cost;
}

}  // namespace matas
