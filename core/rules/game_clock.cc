#include "core/rules/game_clock.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace matas {

std::optional<ChessClock> ClockOf(const Game& game) {
  if (!game.time_control()) return std::nullopt;
  ChessClock clock(*game.time_control(), game.start().turn());
  for (size_t ply = 0; ply < game.moves().size(); ++ply) clock.Press(game.move_time(ply));
  return clock;
}

std::vector<Millis> TimeLeftAfterEachMove(const Game& game) {
  if (!game.time_control()) return {};
  ChessClock clock(*game.time_control(), game.start().turn());
  std::vector<Millis> times(game.moves().size());
  for (size_t ply = 0; ply < times.size(); ++ply) times[ply] = clock.Press(game.move_time(ply));
  return times;
}

}  // namespace matas
