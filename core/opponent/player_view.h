#ifndef CORE_OPPONENT_PLAYER_VIEW_H_
#define CORE_OPPONENT_PLAYER_VIEW_H_

#include <array>
#include <optional>

#include "core/board/position.h"
#include "core/opponent/threats.h"
#include "core/rules/game.h"

namespace matas::opponent {

// A move of the game. A pass, or a move before the start, has no role and no squares.
struct PastMove {
  Position before;
  std::optional<Role> role{};
  std::optional<Role> captured{};
  Bitboard from{};
  Bitboard to{};
};

// The last moves of a game, latest first.
using RecentMoves = std::array<PastMove, 4>;
RecentMoves RecentMovesOf(const Game& game);

// What the player to move has in mind. The game must outlive it.
struct PlayerView {
  explicit PlayerView(const Game& played);

  const PastMove& their_last() const { return recent[0]; }
  const PastMove& our_last() const { return recent[1]; }

  const Game& game;
  const Position& position;
  Color us;
  RecentMoves recent;
  Threats now;
  Threats before_their_move;
  Threats before_our_move;
};

// Tells an opening from a position that was set up, which often has move number 1 as well.
inline bool HasNearlyAllMen(const Position& position) { return position.occupied().Count() >= 28; }

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_PLAYER_VIEW_H_
