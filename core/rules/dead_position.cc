#include "core/rules/dead_position.h"

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/position.h"
#include "core/board/square.h"
#include "core/reach/reach.h"
#include "core/reach/static_proof.h"

namespace matas {
namespace {

// Fewer pairs of pawns cannot bar the whole width of the board.
constexpr int kLockedPairsInAWall = 3;

// Only saves time: the proof is sound in any position.
bool LooksLocked(const Position& position) {
  const Bitboard white = position.pieces(Color::kWhite, Role::kPawn);
  const Bitboard black = position.pieces(Color::kBlack, Role::kPawn);
  const Bitboard white_stops = white.Shifted(Forward(Color::kWhite));
  const Bitboard black_stops = black.Shifted(Forward(Color::kBlack));
  if ((white_stops & black).Count() < kLockedPairsInAWall) return false;
  const bool pawn_can_advance =
      static_cast<bool>((white_stops | black_stops) - position.occupied());
  return !pawn_can_advance || !(position.straight_sliders() | position.pieces(Role::kKnight));
}

}  // namespace

bool IsDeadPosition(const Position& position) {
  if (!LooksLocked(position)) return false;
  const Reach reach(position);
  return LacksMatingReach(reach, Color::kWhite) && LacksMatingReach(reach, Color::kBlack);
}

}  // namespace matas
