#ifndef CORE_TACTICS_TACTIC_H_
#define CORE_TACTICS_TACTIC_H_

#include <optional>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/rules/game.h"
#include "core/tactics/gain.h"
#include "core/tactics/patterns.h"

namespace matas {

// The number of moves of a longer mate tells a beginner nothing.
inline constexpr int kLongestCountedMate = 9;

// What a line of best play wins, and how. Plies count from `start`, where the winner is to move.
struct Tactic {
  // Each once, in the order of the line.
  std::vector<Motif> Motifs() const;
  // The pattern that explains the tactic best; none if the moves are all that there is to say.
  std::optional<Pattern> MainPattern() const;
  // From when on the gain's main capture is there to be made. The moves between only put it off.
  int PlyWhenPrizeHangs() const;

  Position start;
  // Up to where the point is made. A long mate is cut to kMostTacticPlies.
  std::vector<Move> moves;
  std::optional<Gain> gain;  // Absent for a mate.
  std::vector<Pattern> patterns;
};

// The material that the player to move wins by `line`. Taking back counts as winning, but the man
// taken back is no hanging piece.
std::optional<Tactic> FindWin(const Game& game, std::span<const Move> line);

// Whether a tactic that FindWin found only takes back what the game's last move took.
bool TakesBack(const Game& game, const Tactic& tactic);

// The material that the first move of `line`, which may be a pass, loses to the rest: what the
// opponent wins, less what that move took.
std::optional<Tactic> FindPunishment(const Position& position, std::span<const Move> line);

// `line` is known to be a forced mate by the side to move, though it may stop short of it.
Tactic MatingTactic(const Position& position, std::span<const Move> line);

// Whether the legal `move` gives up at least `value` on its square, if the opponent wishes.
bool OffersMaterial(const Position& position, Move move, int value);

}  // namespace matas

#endif  // CORE_TACTICS_TACTIC_H_
