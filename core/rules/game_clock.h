#ifndef CORE_RULES_GAME_CLOCK_H_
#define CORE_RULES_GAME_CLOCK_H_

#include <optional>
#include <vector>

#include "core/clock/chess_clock.h"
#include "core/rules/game.h"

// A game's clocks are a function of its time control and of how long its moves took.
namespace matas {

// The clocks as the current turn began. Absent without a time control.
std::optional<ChessClock> ClockOf(const Game& game);

// The mover's time left after each move. Empty without a time control.
std::vector<Millis> TimeLeftAfterEachMove(const Game& game);

}  // namespace matas

#endif  // CORE_RULES_GAME_CLOCK_H_
