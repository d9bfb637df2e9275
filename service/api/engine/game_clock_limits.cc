#include "service/api/engine/game_clock_limits.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "absl/status/statusor.h"
#include "core/rules/game.h"
#include "google/protobuf/util/time_util.h"
#include "service/api/common/clock_messages.h"
#include "service/api/engine/search_messages.h"

namespace matas {
namespace {

using google::protobuf::util::TimeUtil;

// With less there is nothing to budget, but the caller still needs a move.
constexpr Millis kLeastTimeToBudget{20};
constexpr int kNodesWithNoTime = 256;

}  // namespace

ClockState StateOf(const ChessClock& clock) {
  const ClockStage& stage = clock.stage(clock.turn());
  return {.remaining = std::max(clock.time_left(clock.turn()), stage.delay),
          .increment = stage.increment + stage.delay,
          .moves_to_go = clock.moves_to_go(clock.turn())};
}

v1::SearchLimits LimitsOrClock(const v1::SearchLimits& sent,
                               const std::optional<ChessClock>& clock) {
  if (SetsLimit(sent) || !clock) return sent;
  const ClockState state = StateOf(*clock);
  v1::SearchLimits limits;
  if (state.remaining < kLeastTimeToBudget) {
    limits.set_nodes(kNodesWithNoTime);
    return limits;
  }
  v1::ClockState& out = *limits.mutable_clock();
  *out.mutable_remaining() = TimeUtil::NanosecondsToDuration(state.remaining.count());
  *out.mutable_increment() = TimeUtil::NanosecondsToDuration(state.increment.count());
  out.set_moves_to_go(state.moves_to_go);
  return limits;
}

std::optional<ChessClock> EstimateClock(const v1::Game& game) {
  if (!game.has_time_control() || game.moves_size() > Game::kMaxPlies) return std::nullopt;
  absl::StatusOr<TimeControl> control = ReadTimeControl("game.time_control", game.time_control());
  if (!control.ok()) return std::nullopt;
  ChessClock clock(*std::move(control), Color::kWhite);
  for (int ply = 0; ply < game.moves_size(); ++ply) {
    clock.Press(Millis(ply < game.move_millis_size() ? game.move_millis(ply) : 0));
  }
  return clock;
}

}  // namespace matas
