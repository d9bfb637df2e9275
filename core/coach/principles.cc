#include "core/coach/principles.h"

#include "core/board/attacks.h"
#include "core/board/castling.h"

namespace matas {
namespace {

using Fact = Tip::Fact;

constexpr Bitboard kCenter =
    (Bitboard::File(3) | Bitboard::File(4)) & (Bitboard::Rank(3) | Bitboard::Rank(4));

// With fewer men on the board, advice about the opening no longer applies.
constexpr int kFewestMen = 20;

bool IsCrowded(const Position& position) { return position.occupied().Count() >= kFewestMen; }

// The knights and bishops of the side to move that stand where they begin a game.
Bitboard Undeveloped(const Position& position) {
  Bitboard knights = position.pieces(Role::kKnight);
  Bitboard bishops = position.pieces(Role::kBishop);
  if (position.variant() == Variant::kStandard) {
    knights &= Bitboard::File(1) | Bitboard::File(6);
    bishops &= Bitboard::File(2) | Bitboard::File(5);
  }
  const Color us = position.turn();
  return (knights | bishops) & position.pieces(us) & Bitboard::Rank(BackRank(us));
}

Tip CastlingTip(const Position& position, Castling castling) {
  const Color us = position.turn();
  const Bitboard ahead = KingAttacks(castling.king_to()) - Bitboard::Rank(BackRank(us));
  const Bitboard shelter = (ahead | ahead.Shifted(Forward(us))) & position.pieces(us, Role::kPawn);
  const Bitboard landed = Bitboard(castling.king_to()) | Bitboard(castling.rook_to());
  if (!shelter.HasSeveral()) return {Fact::kCastles, landed, {Role::kRook, castling.rook_to()}};
  return {Fact::kCastlesBehindPawns, landed | shelter, {Role::kRook, castling.rook_to()}};
}

}  // namespace

std::optional<Tip> FindKingSafety(const Position& position, Move move) {
  if (move.is_castling()) return CastlingTip(position, Castling(move));
  if (!IsCrowded(position)) return std::nullopt;
  const Color us = position.turn();
  const Position after = position.Play(move);
  for (const Square rook : after.castling_rooks() & after.pieces(us)) {
    const Bitboard path = Castling(Move::Castling(after.king(us), rook)).MustBeEmpty();
    if (path.Has(move.from()) && !(path & after.occupied())) {
      return Tip{
          Fact::kPreparesCastling, Bitboard(after.king(us)) | Bitboard(rook), {Role::kRook, rook}};
    }
  }
  return std::nullopt;
}

std::optional<Tip> FindCenterControl(const Position& position, Move move) {
  const Piece piece = {position.turn(), position.RoleAt(move.from())};
  if (!IsCrowded(position) || piece.role > Role::kBishop || move.is_promotion() ||
      kCenter.Has(move.from())) {
    return std::nullopt;
  }
  if (kCenter.Has(move.to())) return Tip{Fact::kOccupiesCenter, Bitboard(move.to())};
  const Bitboard before = Attacks(piece, move.from(), position.occupied()) & kCenter;
  const Bitboard after = Attacks(piece, move.to(), position.Play(move).occupied()) & kCenter;
  if (after.Count() <= before.Count()) return std::nullopt;
  return Tip{Fact::kAttacksCenter, after};
}

std::optional<Tip> FindDevelopment(const Position& position, Move move) {
  if (!IsCrowded(position)) return std::nullopt;
  const Bitboard undeveloped = Undeveloped(position);
  if (undeveloped.Has(move.from())) {
    return Tip{Fact::kDevelops, SquaresOf(move)};
  }
  if (position.RoleAt(move.from()) != Role::kPawn) return std::nullopt;
  for (const Square bishop : undeveloped& position.pieces(Role::kBishop)) {
    const Bitboard reach = BishopAttacks(bishop, position.occupied());
    if (reach.Has(move.from()) && !(reach - position.pieces(position.turn()))) {
      return Tip{
          Fact::kFreesBishop, Bitboard(bishop) | Bitboard(move.from()), {Role::kBishop, bishop}};
    }
  }
  return std::nullopt;
}

}  // namespace matas
