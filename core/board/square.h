#ifndef CORE_BOARD_SQUARE_H_
#define CORE_BOARD_SQUARE_H_

#include <algorithm>
#include <compare>
#include <cstdint>

#include "core/base/invariant.h"
#include "core/board/piece.h"

namespace matas {

// One of the 64 squares: a1 is 0, b1 is 1, h8 is 63. Files and ranks count from 0.
class Square {
 public:
  static constexpr int kCount = 64;

  Square() = default;
  explicit constexpr Square(int index) : index_(static_cast<uint8_t>(index)) {
    MATAS_INVARIANT(index >= 0 && index < kCount);
  }
  constexpr Square(int file, int rank) : Square(rank * 8 + file) {}

  static constexpr bool Exists(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
  }

  constexpr int index() const { return index_; }
  constexpr int file() const { return index_ & 7; }
  constexpr int rank() const { return index_ >> 3; }

  // The same square with the board turned so that `color` plays up it.
  constexpr Square SeenBy(Color color) const { return Square(index_ ^ (Index(color) * 56)); }

  // The result must be on the board.
  constexpr Square operator+(int step) const { return Square(index_ + step); }
  constexpr Square operator-(int step) const { return Square(index_ - step); }

  friend constexpr auto operator<=>(Square, Square) = default;

 private:
  uint8_t index_;
};

// The change of index when a pawn advances one square.
constexpr int Forward(Color color) { return color == Color::kWhite ? 8 : -8; }

constexpr int BackRank(Color color) { return color == Color::kWhite ? 0 : 7; }

// The number of king moves between two squares.
constexpr int Distance(Square a, Square b) {
  return std::max(
      {a.file() - b.file(), b.file() - a.file(), a.rank() - b.rank(), b.rank() - a.rank()});
}

// A square by name, checked at compile time: "e4"_sq.
consteval Square operator""_sq(const char* name, std::size_t size) {
  if (size != 2 || !Square::Exists(name[0] - 'a', name[1] - '1')) __builtin_trap();
  return {name[0] - 'a', name[1] - '1'};
}

}  // namespace matas

#endif  // CORE_BOARD_SQUARE_H_
