#ifndef CORE_REACH_STEPS_H_
#define CORE_REACH_STEPS_H_

#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/piece.h"

// The shortest moves of a piece, from a whole set of squares at once. Nothing can block them.
namespace matas {

constexpr Bitboard Sideways(Bitboard from) { return from.Shifted(-1) | from.Shifted(1); }
constexpr Bitboard UpAndDown(Bitboard from) { return from.Shifted(-8) | from.Shifted(8); }
constexpr Bitboard RookSteps(Bitboard from) { return Sideways(from) | UpAndDown(from); }
constexpr Bitboard BishopSteps(Bitboard from) { return UpAndDown(Sideways(from)); }
constexpr Bitboard KingSteps(Bitboard from) { return RookSteps(from) | BishopSteps(from); }

constexpr Bitboard KnightSteps(Bitboard from) {
  const Bitboard one_file = Sideways(from);
  const Bitboard two_files = from.Shifted(-1).Shifted(-1) | from.Shifted(1).Shifted(1);
  return one_file.Shifted(8).Shifted(8) | one_file.Shifted(-8).Shifted(-8) | UpAndDown(two_files);
}

// For a pawn, its captures.
constexpr Bitboard Steps(Piece piece, Bitboard from) {
  switch (piece.role) {
    case Role::kPawn:
      return PawnAttacks(piece.color, from);
    case Role::kKnight:
      return KnightSteps(from);
    case Role::kBishop:
      return BishopSteps(from);
    case Role::kRook:
      return RookSteps(from);
    case Role::kQueen:
    case Role::kKing:
      return KingSteps(from);
  }
  __builtin_unreachable();
}

// `from`, and all that repeated steps reach from it over `open` squares.
template <typename Step>
constexpr Bitboard Flood(Bitboard from, Bitboard open, Step step) {
  for (Bitboard frontier = from; frontier; from |= frontier) {
    frontier = (step(frontier) & open) - from;
  }
  return from;
}

}  // namespace matas

#endif  // CORE_REACH_STEPS_H_
