#ifndef CORE_TACTICS_GAIN_H_
#define CORE_TACTICS_GAIN_H_

#include <optional>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"

namespace matas {

// A point must be made within this many plies of the winner's first move. Later moves of a line are
// too loosely tied to its first.
inline constexpr int kMostTacticPlies = 7;

// Material that a line wins and keeps.
struct Gain {
  int value = 0;  // At least a pawn, which is 100.
  int plies = 0;  // Of the line, up to and including the capture or promotion that makes the point.
  int prize_ply = 0;  // Where the dearest of `won` is taken; if none is, where a pawn promotes.
  // The men that each side takes, dearest first and without those that are merely traded.
  std::vector<Role> won{};
  std::vector<Role> given{};
  // Whether the first of each list tells the whole story, give or take pawns.
  bool is_plain = false;
};

// What `winner`, who may move first or second, gains by the legal `line`. The first move may be a
// pass. A gain is kept if it stands at every calm moment of the next two moves.
std::optional<Gain> FindGain(const Position& start, std::span<const Move> line, Color winner);

// What the side to move gains by the line; negative for a loss.
int NetGain(const Position& start, std::span<const Move> line);

// `start`, and the position after each ply.
std::vector<Position> PositionsOf(const Position& start, std::span<const Move> line);

}  // namespace matas

#endif  // CORE_TACTICS_GAIN_H_
