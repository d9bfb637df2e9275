#ifndef CORE_CLOCK_TIME_CONTROL_H_
#define CORE_CLOCK_TIME_CONTROL_H_

#include <chrono>
#include <vector>

#include "core/board/piece.h"

namespace matas {

using Millis = std::chrono::milliseconds;

// A period of play (FIDE 6.3). It has time or delay, and no duration is negative or past kMaxTime.
struct ClockStage {
  static constexpr Millis kMaxTime = std::chrono::days(365);

  int moves = 0;       // Of each player. 0, in the last stage only, is the rest of the game.
  Millis time{};       // Added as the stage begins.
  Millis increment{};  // Added after each move.
  Millis delay{};      // The part of each move that costs nothing.

  friend bool operator==(const ClockStage&, const ClockStage&) = default;
};

struct TimeControl {
  std::vector<ClockStage> stages{};        // Never empty. A last stage that has `moves` repeats.
  std::vector<ClockStage> black_stages{};  // Empty, except for time odds.

  const std::vector<ClockStage>& StagesOf(Color player) const {
    return player == Color::kBlack && !black_stages.empty() ? black_stages : stages;
  }

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

}  // namespace matas

#endif  // CORE_CLOCK_TIME_CONTROL_H_
