#ifndef CORE_CLOCK_CHESS_CLOCK_H_
#define CORE_CLOCK_CHESS_CLOCK_H_

#include <array>
#include <chrono>
#include <cstddef>

#include "core/board/piece.h"
#include "core/clock/time_control.h"

namespace matas {

// Both players' clocks as a turn begins. It keeps no timer: it is told how long each move took.
class ChessClock {
 public:
  // Time is not saved up beyond this, which fits in 64 bits of nanoseconds and in PGN's [%clk].
  static constexpr Millis kMaxTimeLeft = std::chrono::days(3650);

  // `first` makes the game's first move.
  ChessClock(TimeControl control, Color first);

  // Ends the turn, which took `elapsed`, and returns what that player has left. A turn that took
  // too long stops the clock at zero, before the increment.
  Millis Press(Millis elapsed);

  Color turn() const { return turn_; }
  Millis time_left(Color player) const { return sides_[Index(player)].time_left; }

  // The stage of the player's next move.
  const ClockStage& stage(Color player) const {
    return control_.StagesOf(player)[sides_[Index(player)].stage];
  }
  // The player's moves until the next stage's time is added, the next move included; 0 if no more
  // will be.
  int moves_to_go(Color player) const { return sides_[Index(player)].moves_to_go; }

  // A move that takes this long is too late.
  Millis UntilFlagFall() const { return time_left(turn_) + stage(turn_).delay; }

 private:
  struct Side {
    Millis time_left{};
    size_t stage = 0;
    int moves_to_go = 0;
  };

  void BeginStage(Color player, size_t index);

  TimeControl control_;
  std::array<Side, kColors.size()> sides_;
  Color turn_;
};

}  // namespace matas

#endif  // CORE_CLOCK_CHESS_CLOCK_H_
