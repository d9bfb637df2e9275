#ifndef CORE_BOARD_PAWNS_H_
#define CORE_BOARD_PAWNS_H_

#include <cstdint>

#include "core/board/bitboard.h"
#include "core/board/board.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

// The squares of the file in front of a pawn of `color`.
constexpr Bitboard Ahead(Color color, Square square) {
  const uint64_t file = Bitboard::File(0).bits();
  return Bitboard(color == Color::kWhite ? file << 8 << square.index()
                                         : file << 7 >> 8 >> (63 - square.index()));
}

constexpr Bitboard Beside(Bitboard squares) { return squares.Shifted(1) | squares.Shifted(-1); }

// Whether no enemy pawn can block or take a pawn of `color` on its way from `square`.
inline bool IsPassed(const Board& board, Square square, Color color) {
  const Bitboard path = Ahead(color, square);
  return !((path | Beside(path)) & board.pieces(Opponent(color), Role::kPawn));
}

}  // namespace matas

#endif  // CORE_BOARD_PAWNS_H_
