#ifndef CORE_BOARD_PIECE_VALUES_H_
#define CORE_BOARD_PIECE_VALUES_H_

#include <array>

#include "core/board/board.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/board/position.h"

namespace matas {

// The textbook worth of a piece, with a pawn as 100.
inline constexpr std::array kMaterialValues = {100, 300, 300, 500, 900, 0};
constexpr int MaterialValue(Role role) { return kMaterialValues[Index(role)]; }

inline constexpr int kPawnValue = MaterialValue(Role::kPawn);

inline int MaterialOf(const Board& board, Color side) {
  int total = 0;
  for (const Role role : kRoles) total += MaterialValue(role) * board.pieces(side, role).Count();
  return total;
}

// How far `side` is ahead.
inline int MaterialBalance(const Board& board, Color side) {
  return MaterialOf(board, side) - MaterialOf(board, Opponent(side));
}

// The material that a legal move takes or gains by promotion.
inline int MaterialGain(const Position& position, Move move) {
  const int taken =
      position.IsCapture(move) ? MaterialValue(position.RoleAt(move.captured_square())) : 0;
  if (!move.is_promotion()) return taken;
  return taken + MaterialValue(move.promotion()) - MaterialValue(Role::kPawn);
}

}  // namespace matas

#endif  // CORE_BOARD_PIECE_VALUES_H_
