#include "core/clock/chess_clock.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/invariant.h"

namespace matas {

ChessClock::ChessClock(TimeControl control, Color first)
    : control_(std::move(control)), turn_(first) {
  MATAS_INVARIANT(!control_.stages.empty());
  for (const Color player : kColors) BeginStage(player, 0);
}

Millis ChessClock::Press(Millis elapsed) {
  Side& side = sides_[Index(turn_)];
  const ClockStage& current = stage(turn_);
  const Millis cost = std::clamp(elapsed - current.delay, Millis(0), side.time_left);
  side.time_left += current.increment - cost;
  if (side.moves_to_go == 1) {
    BeginStage(turn_, std::min(side.stage + 1, control_.StagesOf(turn_).size() - 1));
  } else if (side.moves_to_go > 1) {
    --side.moves_to_go;
  }
  side.time_left = std::min(side.time_left, kMaxTimeLeft);
  turn_ = Opponent(turn_);
  return side.time_left;
}

void ChessClock::BeginStage(Color player, size_t index) {
  Side& side = sides_[Index(player)];
  side.stage = index;
  side.time_left += stage(player).time;
  side.moves_to_go = stage(player).moves;
}

}  // namespace matas
