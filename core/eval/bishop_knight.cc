#include "core/eval/bishop_knight.h"

#include <algorithm>

#include "core/base/invariant.h"
#include "core/board/attacks.h"
#include "core/eval/bishop_knight_bytes.h"
#include "core/eval/bishop_knight_index.h"

namespace matas {

std::optional<int> BishopKnightMovesToMate(const Position& position) {
  MATAS_INVARIANT(IsBishopKnightEnding(position));
  const Square bishop = position.pieces(Role::kBishop).First();
  const Square knight = position.pieces(Role::kKnight).First();
  const Color strong = position.PieceAt(bishop)->color;
  const Bitboard bare_king = position.pieces(Opponent(strong));

  // Where the bare king may be when the stronger side is next to move.
  Bitboard squares = bare_king;
  if (position.turn() != strong) {
    squares = KingAttacks(bare_king.First()) -
              position.AttackedBy(strong, position.occupied() - bare_king);
    if (!squares) return position.in_check() ? std::optional(0) : std::nullopt;
    if (squares & position.pieces(strong)) return std::nullopt;
  }
  int longest = 0;
  for (const Square square : squares) {
    const size_t index = BishopKnightIndex(position.king(strong), bishop, knight, square);
    const auto moves = std::to_integer<int>(BishopKnightBytes()[index]);
    if (moves == 0) return std::nullopt;
    longest = std::max(longest, moves);
  }
  return longest;
}

}  // namespace matas
