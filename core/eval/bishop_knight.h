#ifndef CORE_EVAL_BISHOP_KNIGHT_H_
#define CORE_EVAL_BISHOP_KNIGHT_H_

#include <optional>

#include "core/board/position.h"

namespace matas {

inline constexpr int kLongestBishopKnightMate = 33;

// King, bishop and knight against king.
inline bool IsBishopKnightEnding(const Board& board) {
  return board.occupied().Count() == 4 && board.pieces(Role::kBishop) &&
         board.pieces(Role::kKnight) && board.pieces(Color::kWhite).Count() != 2;
}

// In that ending, how many more moves the stronger side needs to mate against the best defence,
// whatever the halfmove clock. Absent if it cannot.
std::optional<int> BishopKnightMovesToMate(const Position& position);

}  // namespace matas

#endif  // CORE_EVAL_BISHOP_KNIGHT_H_
