#ifndef CORE_RULES_STATUS_H_
#define CORE_RULES_STATUS_H_

#include <optional>

#include "core/rules/game.h"
#include "core/rules/outcome.h"

namespace matas {

// What the rules make of a game's last position.
struct GameStatus {
  std::optional<Outcome> outcome{};  // Absent while play goes on.
  int repetition_count = 1;
  // Draws that the side to move may claim as the position stands. Never once the game has ended.
  bool can_claim_repetition = false;
  bool can_claim_fifty_moves = false;
};

GameStatus StatusOf(const Game& game);

}  // namespace matas

#endif  // CORE_RULES_STATUS_H_
