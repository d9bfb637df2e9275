#ifndef CORE_BOARD_PIECE_VALUES_H_
#define CORE_BOARD_PIECE_VALUES_H_

#include <array>

#include "core/board/board.h"
#include "core/board/piece.h"

namespace matas {

// The textbook worth of a piece, with a pawn as 100.
constexpr int MaterialValue(Role role) {
  constexpr std::array kValues = {100, 300, 300, 500, 900, 0};
  return kValues[Index(role)];
}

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

}  // namespace matas

#endif  // CORE_BOARD_PIECE_VALUES_H_
