#include "core/coach/activity.h"

#include <algorithm>

#include "core/board/attacks.h"
#include "core/board/pawns.h"

namespace matas {
namespace {

using Fact = Tip::Fact;

// Against more pieces than this, or against a queen, the king belongs in shelter.
constexpr int kMostPiecesForActiveKing = 3;

int RankFor(Color side, Square square) { return square.SeenBy(side).rank(); }

// How many squares the piece attacks, less those of its own men.
int Scope(const Position& position, Square square) {
  const Piece piece = *position.PieceAt(square);
  return (Attacks(piece, square, position.occupied()) - position.pieces(piece.color)).Count();
}

int StepsFromCenter(Square square) {
  return std::max(3 - square.file(), square.file() - 4) +
         std::max(3 - square.rank(), square.rank() - 4);
}

// The piece that gains most by the move of another, if all of them together gain too.
std::optional<Tip> FindWayMade(const Position& position, const Position& after, Move move) {
  std::optional<Square> freed;
  int most = 1;
  int total = 0;
  for (const Square square : Pieces(position) & position.pieces(position.turn())) {
    const int gained = Scope(after, SquareAfter(move, square)) - Scope(position, square);
    total += gained;
    if (square != move.from() && gained > most) {
      most = gained;
      freed = square;
    }
  }
  if (!freed || total <= 0) return std::nullopt;
  return Tip{Fact::kMakesWay, Bitboard(*freed) | Bitboard(move.from()), ManOn(position, *freed)};
}

std::optional<Tip> FindPieceActivity(const Position& position, const Position& after, Move move) {
  const Color us = position.turn();
  const Color them = after.turn();
  const Role role = position.RoleAt(move.from());
  const Square to = move.to();
  const Bitboard our_pawns = after.pieces(us, Role::kPawn);
  const Bitboard their_pawns = after.pieces(them, Role::kPawn);
  const bool forward = RankFor(us, to) > RankFor(us, move.from());
  if (role == Role::kRook && their_pawns) {
    if (forward && RankFor(us, to) == 6 && (their_pawns & Bitboard::Rank(to.rank()))) {
      return Tip{Fact::kReachesSeventhRank, SquaresOf(move)};
    }
    if (to.file() != move.from().file() && !(our_pawns & Bitboard::File(to.file())) &&
        (our_pawns & Bitboard::File(move.from().file()))) {
      return Tip{Fact::kTakesOpenFile, SquaresOf(move)};
    }
  }
  if (role <= Role::kBishop && forward && RankFor(us, to) >= 4 &&
      PawnAttacks(us, our_pawns).Has(to) && !(Beside(Ahead(us, to)) & their_pawns)) {
    return Tip{Fact::kTakesOutpost, SquaresOf(move)};
  }
  if (Scope(after, to) > Scope(position, move.from())) {
    return Tip{Fact::kGainsScope, SquaresOf(move)};
  }
  const Square king = after.king(them);
  if (forward && Distance(to, king) < Distance(move.from(), king)) {
    return Tip{Fact::kNearsKing, SquaresOf(move) | Bitboard(king)};
  }
  return FindWayMade(position, after, move);
}

bool MakesLuft(const Position& position, Move move) {
  const Color us = position.turn();
  const Square king = position.king(us);
  const Bitboard in_front = KingAttacks(king) - Bitboard::Rank(king.rank());
  return king.rank() == BackRank(us) && in_front.Has(move.from()) &&
         !(in_front - position.pieces(us, Role::kPawn)) && (king.file() < 3 || king.file() > 4) &&
         (position.straight_sliders() & position.pieces(Opponent(us)));
}

std::optional<Tip> FindPawnPlay(const Position& position, const Position& after, Move move) {
  if (move.is_promotion()) return std::nullopt;
  const Color us = position.turn();
  const Square to = move.to();
  const Bitboard their_pawns = after.pieces(after.turn(), Role::kPawn);
  const Bitboard covered = PawnAttacks(us, to);
  if (IsPassed(after, to, us)) {
    return Tip{Fact::kPushesPassedPawn, SquaresOf(move)};
  }
  if (const Bitboard targets = covered & their_pawns) {
    return Tip{Fact::kChallengesPawn, Bitboard(to) | targets, ManOn(after, targets.First())};
  }
  if (MakesLuft(position, move)) {
    return Tip{Fact::kMakesLuft, Bitboard(position.king(us)) | Bitboard(move.from()),
               ManOn(position, position.king(us))};
  }
  if (const Bitboard guarded = (covered & after.pieces(us)) - after.pieces(Role::kKing)) {
    return Tip{Fact::kSupports, Bitboard(to) | guarded, ManOn(after, guarded.First())};
  }
  return Tip{Fact::kGainsSpace, covered};
}

std::optional<Tip> FindKingActivity(const Position& position, const Position& after, Move move) {
  const Color them = after.turn();
  const Bitboard enemies = Pieces(position) & position.pieces(them);
  if (enemies.Count() > kMostPiecesForActiveKing || position.pieces(them, Role::kQueen)) {
    return std::nullopt;
  }
  const Square to = move.to();
  const Square other_king = after.king(them);
  if (!Pieces(after) && Distance(to, other_king) == 2 &&
      (to.file() == other_king.file() || to.rank() == other_king.rank())) {
    return Tip{Fact::kTakesOpposition, Bitboard(to) | Bitboard(other_king)};
  }
  const auto nears = [&](Square square) {
    return Distance(to, square) < Distance(move.from(), square);
  };
  if (!after.pieces(Role::kPawn) && after.pieces(them).Count() == 1 && nears(other_king)) {
    return Tip{Fact::kKingNearsKing, SquaresOf(move) | Bitboard(other_king)};
  }
  if (StepsFromCenter(to) < StepsFromCenter(move.from())) {
    return Tip{Fact::kCentralizesKing, SquaresOf(move)};
  }
  std::optional<Square> nearest;
  for (const Square pawn : after.pieces(Role::kPawn)) {
    if (nears(pawn) && (!nearest || Distance(to, pawn) < Distance(to, *nearest))) nearest = pawn;
  }
  if (!nearest) return std::nullopt;
  return Tip{Fact::kKingNearsPawn, SquaresOf(move) | Bitboard(*nearest), ManOn(after, *nearest)};
}

}  // namespace

std::optional<Tip> FindActivity(const Position& position, Move move) {
  if (move.is_castling()) return std::nullopt;
  const Position after = position.Play(move);
  switch (position.RoleAt(move.from())) {
    case Role::kPawn:
      return FindPawnPlay(position, after, move);
    case Role::kKing:
      return FindKingActivity(position, after, move);
    default:
      return FindPieceActivity(position, after, move);
  }
}

}  // namespace matas
