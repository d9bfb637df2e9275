#ifndef TOOLS_TRAIN_SAMPLE_H_
#define TOOLS_TRAIN_SAMPLE_H_

#include <array>
#include <cstdint>

#include "core/board/position.h"

namespace matas {

// One scored position. A data file is an array of these, little-endian, with no header. The board
// is turned so that the side to move is White.
class [[gnu::packed]] Sample {
 public:
  Sample() = default;
  Sample(const Position& position, int centipawns) : centipawns_(static_cast<int16_t>(centipawns)) {
    const Color mover = position.turn();
    const uint64_t occupied = position.occupied().bits();
    occupied_ = mover == Color::kWhite ? occupied : __builtin_bswap64(occupied);
    int count = 0;
    for (const Square square : Bitboard(occupied_)) {
      const Square actual = square.SeenBy(mover);
      const int theirs = position.pieces(mover).Has(actual) ? 0 : 8;
      pieces_[count / 2] |= (theirs | Index(position.RoleAt(actual))) << (count % 2 * 4);
      ++count;
    }
  }

  int centipawns() const { return centipawns_; }
  int piece_count() const { return Bitboard(occupied_).Count(); }

  // Whether the two may be one move from the same position.
  bool IsSiblingOf(const Sample& other) const {
    return Bitboard(occupied_ ^ other.occupied_).Count() <= 4;
  }

  // Calls `visit(piece, square)` for each piece.
  template <typename Visit>
  void ForEachPiece(Visit visit) const {
    int count = 0;
    for (const Square square : Bitboard(occupied_)) {
      const int code = pieces_[count / 2] >> (count % 2 * 4);
      visit(Piece{static_cast<Color>(code >> 3 & 1), static_cast<Role>(code & 7)}, square);
      ++count;
    }
  }

 private:
  uint64_t occupied_ = 0;
  std::array<uint8_t, 16> pieces_{};  // Four bits for each occupied square, from a1 on.
  int16_t centipawns_ = 0;
};

static_assert(sizeof(Sample) == 26);

}  // namespace matas

#endif  // TOOLS_TRAIN_SAMPLE_H_
