#ifndef CORE_REACH_REACH_H_
#define CORE_REACH_REACH_H_

#include <array>
#include <span>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/position.h"
#include "core/board/square.h"

namespace matas {

// Where each man of a position may ever stand, whatever is played. It errs one way only: a square
// that is left out cannot be reached, while one that is listed may be out of reach all the same.
class Reach {
 public:
  struct Man {
    Bitboard anywhere() const { return squares | promoted; }
    bool is_fixed() const { return !capturable && !squares.HasSeveral(); }

    Piece piece;
    Square origin;
    bool capturable;
    Bitboard squares;   // Where it may stand as what it is now.
    Bitboard promoted;  // Where a pawn may stand after promoting, to whatever piece.
  };

  explicit Reach(const Position& position);

  // The king comes first.
  std::span<const Man> men(Color color) const {
    return {men_[Index(color)].data(), counts_[Index(color)]};
  }
  const Man& king(Color color) const { return men_[Index(color)].front(); }

  // The men that never move and are never captured.
  Bitboard fixed(Color color) const { return fixed_[Index(color)]; }
  Bitboard fixed() const { return fixed_[0] | fixed_[1]; }

 private:
  std::span<Man> mutable_men(Color color) {
    return {men_[Index(color)].data(), counts_[Index(color)]};
  }
  void AddMan(const Position& position, Square square, Color color);
  void FindFixedMen();
  bool Widen(Color us);
  Bitboard WidenKing(Man& king) const;
  Bitboard WidenPawn(Man& pawn, Bitboard prey) const;
  Bitboard BeyondOpposingPawn(const Man& pawn) const;

  std::array<std::array<Man, 16>, 2> men_;
  std::array<std::size_t, 2> counts_{};
  std::array<Bitboard, 2> fixed_;
  std::array<Bitboard, 2> guarded_;  // What the fixed men of a side attack at all times.
};

}  // namespace matas

#endif  // CORE_REACH_REACH_H_
