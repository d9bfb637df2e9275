#include "core/rules/dead_position.h"

#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/position.h"
#include "core/board/square.h"

namespace matas {
namespace {

// Whether the men of `us` leave the pawns as they are, provided that the opponent's men do.
bool KeepsPawnsLocked(const Position& position, Color us) {
  const Bitboard ours = position.pieces(us, Role::kPawn);
  const Bitboard theirs = position.pieces(Opponent(us), Role::kPawn);
  if ((ours.Shifted(Forward(us)) - ours - theirs) || (PawnAttacks(us, ours) & theirs)) return false;

  const Bitboard open = ~(ours | PawnAttacks(Opponent(us), theirs));
  Bitboard reached(position.king(us));
  for (Bitboard frontier = reached; frontier; reached |= frontier) {
    Bitboard next;
    for (const Square square : frontier) next |= KingAttacks(square);
    frontier = (next & open) - reached;
  }
  return !(reached & theirs);
}

}  // namespace

// With kings and pawns alone and no pawn ever moving, there is never a check.
bool IsDeadPosition(const Position& position) {
  return position.occupied() == (position.pieces(Role::kPawn) | position.pieces(Role::kKing)) &&
         !position.in_check() && !position.en_passant_target() &&
         KeepsPawnsLocked(position, Color::kWhite) && KeepsPawnsLocked(position, Color::kBlack);
}

}  // namespace matas
