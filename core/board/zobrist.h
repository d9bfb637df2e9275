#ifndef CORE_BOARD_ZOBRIST_H_
#define CORE_BOARD_ZOBRIST_H_

#include <array>
#include <cstdint>

#include "core/base/random.h"
#include "core/board/bitboard.h"
#include "core/board/board.h"
#include "core/board/piece.h"
#include "core/board/square.h"

// A position's hash is the exclusive or of the keys of its features.
namespace matas::zobrist {

struct Keys {
  std::array<std::array<uint64_t, Square::kCount>, Piece::kCount> pieces;
  std::array<uint64_t, Square::kCount> rights;
  uint64_t black_to_move;
};

inline constexpr Keys kKeys = [] {
  Random random(0x6d61746173);
  Keys keys{};
  for (auto& squares : keys.pieces) {
    for (uint64_t& key : squares) key = random.Next();
  }
  for (uint64_t& key : keys.rights) key = random.Next();
  keys.black_to_move = random.Next();
  return keys;
}();

inline uint64_t Key(Piece piece, Square square) {
  return kKeys.pieces[piece.index()][square.index()];
}

// Castling rooks and en passant targets are on different ranks, so one set holds both.
inline Bitboard Rights(const Board& board) {
  return board.castling_rooks() | board.en_passant_target();
}

inline uint64_t Key(Bitboard rights) {
  uint64_t key = 0;
  for (const Square square : rights) key ^= kKeys.rights[square.index()];
  return key;
}

}  // namespace matas::zobrist

#endif  // CORE_BOARD_ZOBRIST_H_
