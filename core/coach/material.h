#ifndef CORE_COACH_MATERIAL_H_
#define CORE_COACH_MATERIAL_H_

#include <optional>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/rules/game.h"

// Material as a player counts it, with a pawn as 100.
namespace matas {

// How far `side` is ahead.
int MaterialBalance(const Position& position, Color side);

// `move` is legal.
inline bool CapturesQueen(const Position& position, Move move) {
  return position.pieces(Opponent(position.turn()), Role::kQueen).Has(move.to());
}

// The legal captures that come out ahead in the exchange on their square.
std::vector<Move> WinningCaptures(const Position& position);

// A bonus in centipawns, beyond any liking, so that a queen is taken now rather than after a check
// in between.
int EagernessFor(const Position& position, Move move);

// The man that the game's last move took, if that move ended on `square`.
std::optional<Role> JustTakenOn(const Game& game, Square square);

// What the side to move gains by the legal `line` and keeps: the least that it is up at any calm
// moment from `first_ply` plies into the line until a few moves later. Negative for a loss.
int LastingGain(const Position& start, std::span<const Move> line, int first_ply);

}  // namespace matas

#endif  // CORE_COACH_MATERIAL_H_
