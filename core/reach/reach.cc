#include "core/reach/reach.h"

#include "core/board/attacks.h"
#include "core/board/castling.h"
#include "core/board/move.h"
#include "core/board/pawns.h"
#include "core/reach/steps.h"

// The claim is that each man is either on one of its squares or, if capturable, gone. It holds at
// first. The sets are widened until no move from any arrangement that fits the claim leads out of
// it, so by induction it holds for ever. Only fixed men count as obstacles, and turns, checks and
// pins are ignored: all of that allows more moves than there are, never fewer.

namespace matas {
namespace {

Bitboard PromotedSteps(Bitboard from) { return KingSteps(from) | KnightSteps(from); }

bool StaysOnFile(const Reach::Man& pawn) {
  return !(pawn.squares - Bitboard::File(pawn.origin.file()));
}

}  // namespace

Reach::Reach(const Position& position) {
  for (const Color color : kColors) {
    AddMan(position, position.king(color), color);
    for (const Square square : position.pieces(color) - position.pieces(Role::kKing)) {
      AddMan(position, square, color);
    }
  }
  for (bool widened = true; widened;) {
    FindFixedMen();
    widened = Widen(Color::kWhite);
    widened |= Widen(Color::kBlack);
  }
}

void Reach::AddMan(const Position& position, Square square, Color color) {
  const Role role = position.RoleAt(square);
  Bitboard squares(square);
  // In Chess960 a king and a rook that have no other move may castle, so it is taken for granted.
  for (const Square rook : position.castling_rooks() & position.pieces(color)) {
    const Castling castling(Move::Castling(position.king(color), rook));
    if (role == Role::kKing) squares |= Bitboard(castling.king_to());
    if (square == rook) squares |= Bitboard(castling.rook_to());
  }
  // En passant takes a pawn as if it stood on the square it crossed. For later double steps, that
  // square is among the pawn's own.
  if (role == Role::kPawn) {
    squares |= squares.Shifted(-Forward(color)) & position.en_passant_target();
  }
  men_[Index(color)][counts_[Index(color)]++] = {.piece = {color, role},
                                                 .origin = square,
                                                 .capturable = false,
                                                 .squares = squares,
                                                 .promoted = Bitboard()};
}

void Reach::FindFixedMen() {
  fixed_ = guarded_ = {};
  for (const Color color : kColors) {
    for (const Man& man : men(color)) {
      if (!man.is_fixed()) continue;
      fixed_[Index(color)] |= man.squares;
      guarded_[Index(color)] |= Steps(man.piece, man.squares);
    }
  }
}

// Gives the men of `us` their moves and marks what they may capture. Returns whether that is news.
bool Reach::Widen(Color us) {
  const std::span<Man> victims = mutable_men(Opponent(us)).subspan(1);
  Bitboard prey;
  for (const Man& victim : victims) prey |= victim.anywhere();

  bool widened = false;
  Bitboard attacked;
  for (Man& man : mutable_men(us)) {
    const Man before = man;
    if (man.piece.role == Role::kKing) {
      attacked |= WidenKing(man);
    } else if (man.piece.role == Role::kPawn) {
      attacked |= WidenPawn(man, prey);
    } else {
      // A slide is a series of steps over squares that are empty, and so not fixed.
      const auto step = [&](Bitboard from) { return Steps(man.piece, from); };
      man.squares = Flood(man.squares, ~fixed(), step);
      attacked |= step(man.squares);
    }
    widened |= man.squares != before.squares || man.promoted != before.promoted;
  }
  for (Man& victim : victims) {
    if (victim.capturable || !(victim.anywhere() & attacked)) continue;
    victim.capturable = widened = true;
  }
  return widened;
}

// Returns the squares where the king may capture.
Bitboard Reach::WidenKing(Man& king) const {
  const Bitboard barred = guarded_[Index(Opponent(king.piece.color))];
  king.squares = Flood(king.squares, ~(fixed() | barred), KingSteps);
  return KingSteps(king.squares) - barred;
}

// Returns the squares where the pawn, or the piece that it becomes, may capture.
Bitboard Reach::WidenPawn(Man& pawn, Bitboard prey) const {
  const Color us = pawn.piece.color;
  const Bitboard open = ~(fixed() | BeyondOpposingPawn(pawn));
  pawn.squares = Flood(pawn.squares, Bitboard::All(), [&](Bitboard from) {
    return (from.Shifted(Forward(us)) & open) | (PawnAttacks(us, from) & prey);
  });
  const Bitboard promotions = pawn.squares & Bitboard::Rank(BackRank(Opponent(us)));
  if (!promotions) return PawnAttacks(us, pawn.squares);
  pawn.promoted = Flood(pawn.promoted | promotions, ~fixed(), PromotedSteps);
  return PawnAttacks(us, pawn.squares) | PromotedSteps(pawn.promoted);
}

// Two pawns that face each other cannot pass while both keep to the file. So if the other is never
// captured, this one gets neither to the other's present square nor past it.
Bitboard Reach::BeyondOpposingPawn(const Man& pawn) const {
  if (!StaysOnFile(pawn)) return {};
  const Color us = pawn.piece.color;
  const Bitboard ahead = Ahead(us, pawn.origin);
  Bitboard beyond;
  for (const Man& other : men(Opponent(us))) {
    if (ahead.Has(other.origin) && other.piece.role == Role::kPawn && !other.capturable &&
        StaysOnFile(other)) {
      beyond |= Bitboard(other.origin) | Ahead(us, other.origin);
    }
  }
  return beyond;
}

}  // namespace matas
