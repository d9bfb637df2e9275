#ifndef SERVICE_API_ENGINE_GAME_CLOCK_LIMITS_H_
#define SERVICE_API_ENGINE_GAME_CLOCK_LIMITS_H_

#include <optional>

#include "core/clock/chess_clock.h"
#include "core/search/limits.h"
#include "matas/v1/engine.pb.h"

// A game's own clock, as the engine budgets from it.

namespace matas {

// The mover's. A delay counts as an increment, and as the time left if there is less.
ClockState StateOf(const ChessClock& clock);

// `sent` if it sets a limit or there is no clock, and otherwise the mover's clock.
v1::SearchLimits LimitsOrClock(const v1::SearchLimits& sent,
                               const std::optional<ChessClock>& clock);

// The clocks of a game that need not be valid, without replaying it. It assumes that White began,
// which matters only with time odds.
std::optional<ChessClock> EstimateClock(const v1::Game& game);

}  // namespace matas

#endif  // SERVICE_API_ENGINE_GAME_CLOCK_LIMITS_H_
