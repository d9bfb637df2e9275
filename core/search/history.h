#ifndef CORE_SEARCH_HISTORY_H_
#define CORE_SEARCH_HISTORY_H_

#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/board/move.h"
#include "core/board/position.h"

namespace matas {

// A running opinion from -kLimit to kLimit. The nearer a limit, the less a nudge moves it there.
template <int kLimit>
class Tally {
 public:
  int value() const { return value_; }
  void Nudge(int by) {
    value_ = static_cast<int16_t>(value_ + by - value_ * std::abs(by) / kLimit);
  }

 private:
  int16_t value_;
};

// A move as the piece that moved and where it went.
inline constexpr int kPlacings = Piece::kCount * Square::kCount;
inline int Placing(const Position& position, Move move) {
  return Piece{position.turn(), position.RoleAt(move.from())}.index() * Square::kCount +
         move.to().index();
}
// Stands for a pass or for no move: a white pawn never goes to a1.
inline constexpr int kNoPlacing = 0;

// What the history of a quiet move depends on, besides the move.
struct MoveContext {
  std::array<int, 3> earlier;  // The placings of the moves one, two and four plies ago.
  Bitboard threatened;         // The squares that the opponent attacks.
};

// How often moves have caused cutoffs. All bytes zero is the empty state.
class MoveHistory {
 public:
  int Quiet(const Position& position, const MoveContext& context, Move move) const {
    const int placing = Placing(position, move);
    return by_squares_[SquaresIndex(position, context, move)].value() +
           by_placing_[placing].value() + continuations_[context.earlier[0]][placing].value() +
           continuations_[context.earlier[1]][placing].value() +
           continuations_[context.earlier[2]][placing].value() / 2;
  }
  void NudgeQuiet(const Position& position, const MoveContext& context, Move move, int by) {
    const int placing = Placing(position, move);
    by_squares_[SquaresIndex(position, context, move)].Nudge(by);
    by_placing_[placing].Nudge(by / 2);
    for (const int earlier : context.earlier) {
      if (earlier != kNoPlacing) continuations_[earlier][placing].Nudge(by);
    }
  }

  // Only the move's squares: for evidence that is weaker than a cutoff.
  void NudgeSquares(const Position& position, const MoveContext& context, Move move, int by) {
    by_squares_[SquaresIndex(position, context, move)].Nudge(by);
  }

  int Noisy(const Position& position, Move move) const {
    return captures_[CaptureIndex(position, move)].value();
  }
  void NudgeNoisy(const Position& position, Move move, int by) {
    captures_[CaptureIndex(position, move)].Nudge(by);
  }

 private:
  using Counter = Tally<8192>;
  static constexpr int kSquarePairs = Square::kCount * Square::kCount;

  static int SquaresIndex(const Position& position, const MoveContext& context, Move move) {
    const int situation = Index(position.turn()) * 4 +
                          (context.threatened.Has(move.from()) ? 2 : 0) +
                          (context.threatened.Has(move.to()) ? 1 : 0);
    return situation * kSquarePairs + move.bits() % kSquarePairs;
  }
  static int CaptureIndex(const Position& position, Move move) {
    const Role taken =
        position.occupied().Has(move.to()) ? position.RoleAt(move.to()) : Role::kPawn;
    return Index(taken) * kPlacings + Placing(position, move);
  }

  std::array<Counter, size_t{8} * kSquarePairs> by_squares_;
  std::array<Counter, kPlacings> by_placing_;
  std::array<Counter, kRoles.size() * kPlacings> captures_;
  std::array<std::array<Counter, kPlacings>, kPlacings> continuations_;
};

}  // namespace matas

#endif  // CORE_SEARCH_HISTORY_H_
