#ifndef CORE_BOARD_CASTLING_H_
#define CORE_BOARD_CASTLING_H_

#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/move.h"
#include "core/board/square.h"

namespace matas {

// The squares of one castling. Standard chess is a special case of Chess960 (FIDE Guidelines II.3).
struct Castling {
  explicit constexpr Castling(Move move) : king_from(move.from()), rook_from(move.to()) {}

  constexpr bool is_kingside() const { return rook_from > king_from; }
  constexpr Square king_to() const { return {is_kingside() ? 6 : 2, king_from.rank()}; }
  constexpr Square rook_to() const { return {is_kingside() ? 5 : 3, king_from.rank()}; }

  // What the king crosses and lands on: none of it may be attacked.
  Bitboard KingPath() const { return Between(king_from, king_to()) | Bitboard(king_to()); }

  Bitboard MustBeEmpty() const {
    return (KingPath() | Between(rook_from, rook_to()) | Bitboard(rook_to())) -
           (Bitboard(king_from) | Bitboard(rook_from));
  }

  Square king_from;
  Square rook_from;
};

// The square on which the moved man lands; for castling, the king.
constexpr Square Destination(Move move) {
  return move.is_castling() ? Castling(move).king_to() : move.to();
}

}  // namespace matas

#endif  // CORE_BOARD_CASTLING_H_
