#include "core/rules/obstacle.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/board/attacks.h"
#include "core/board/castling.h"

namespace matas {
namespace {

using Detail = Rejection::Detail;
using Reason = RejectionReason;

Square Nearest(Bitboard squares, Square origin) {
  Square nearest = squares.First();
  for (const Square square : squares) {
    if (Distance(square, origin) < Distance(nearest, origin)) nearest = square;
  }
  return nearest;
}

// The questions to ask of one piece's move, in their order of precedence.
class MoveInquiry {
 public:
  MoveInquiry(const Position& position, Square from, Square to, Move last_move)
      : position_(position), us_(position.turn()), from_(from), to_(to), last_move_(last_move) {}

  std::optional<Rejection> Run() const {
    if (position_.pieces(us_).Has(to_)) return Blame(Reason::kOwnPieceOnTarget, Bitboard(to_));
    if (LooksLikeEnPassant()) return CheckEnPassant();
    if (const std::optional<Detail> detail = FindWrongShape()) {
      Rejection rejection = Reject(Reason::kPieceCannotMoveSo, Bitboard(to_));
      rejection.detail = *detail;
      return rejection;
    }
    if (const Bitboard blockers = Between(from_, to_) & position_.occupied()) {
      return Blame(Reason::kPathBlocked, Bitboard(Nearest(blockers, from_)));
    }
    return CheckKingSafety(Move(from_, to_));
  }

 private:
  Role role() const { return position_.RoleAt(from_); }

  Rejection Reject(Reason reason, Bitboard squares) const {
    return {.reason = reason,
            .squares = squares | Bitboard(from_),
            .mover = PieceOn(position_, from_),
            .to = to_};
  }

  Rejection Blame(Reason reason, Bitboard pieces, Bitboard also = {}) const {
    Rejection rejection = Reject(reason, pieces | also);
    rejection.other = PieceOn(position_, pieces.First());
    return rejection;
  }

  bool LooksLikeEnPassant() const {
    return role() == Role::kPawn && from_.SeenBy(us_).rank() == 4 &&
           PawnAttacks(us_, from_).Has(to_) && !position_.occupied().Has(to_) &&
           position_.pieces(Opponent(us_), Role::kPawn).Has(to_ - Forward(us_));
  }

  // A position forgets an en passant square that no pawn can legally take, so a pin has to be told
  // from a lapsed right by the last move. Without one, a pin is the reason that is surely true.
  std::optional<Rejection> CheckEnPassant() const {
    const Move capture = Move::EnPassant(from_, to_);
    const Square victim = capture.captured_square();
    const Square home = to_ + Forward(us_);
    std::optional<Rejection> danger = CheckKingSafety(capture);
    const bool may_have_just_passed = last_move_.is_none() ? position_.halfmove_clock() == 0 &&
                                                                 !position_.en_passant_target() &&
                                                                 !position_.occupied().Has(home)
                                                           : last_move_ == Move(home, victim);
    if (position_.en_passant_target().Has(to_) || (danger && may_have_just_passed)) return danger;
    return Blame(Reason::kEnPassantExpired, Bitboard(victim), Bitboard(to_));
  }

  std::optional<Detail> FindWrongShape() const {
    if (role() != Role::kPawn) {
      if (Attacks({us_, role()}, from_, Bitboard()).Has(to_)) return std::nullopt;
      return Detail::kNone;
    }
    const bool captures = position_.occupied().Has(to_);
    const int steps = to_.SeenBy(us_).rank() - from_.SeenBy(us_).rank();
    if (PawnAttacks(us_, from_).Has(to_)) {
      if (captures) return std::nullopt;
      return Detail::kPawnCapturesNothing;
    }
    if (steps <= 0) return Detail::kPawnBackwards;
    if (from_.file() != to_.file() || steps > 2) return Detail::kNone;
    if (steps == 2 && from_.SeenBy(us_).rank() != 1) return Detail::kPawnDoubleStep;
    if (captures) return Detail::kPawnCapturesAhead;
    return std::nullopt;
  }

  std::optional<Rejection> CheckKingSafety(Move move) const {
    const Bitboard attackers = position_.CheckersAfter(us_, move);
    if (!attackers) return std::nullopt;
    if (role() == Role::kKing) return Blame(Reason::kKingIntoCheck, attackers, Bitboard(to_));
    return Blame(position_.in_check() ? Reason::kKingLeftInCheck : Reason::kPiecePinned, attackers,
                 position_.checkers() | Bitboard(position_.king(us_)));
  }

  const Position& position_;
  Color us_;
  Square from_;
  Square to_;
  Move last_move_;
};

}  // namespace

std::optional<Rejection> FindObstacle(const Position& position, Square from, Square to,
                                      Move last_move) {
  return MoveInquiry(position, from, to, last_move).Run();
}

std::optional<Rejection> FindObstacle(const Position& position, const CastlingAttempt& attempt) {
  const Color us = position.turn();
  const Square king = position.king(us);
  if (!attempt.move) {
    const Square corner(attempt.wing == Wing::kKingside ? 7 : 0, BackRank(us));
    const Bitboard wing = Between(Square(4, BackRank(us)), corner) | Bitboard(corner);
    return Rejection{.reason = Reason::kCastlingRightLost,
                     .squares = Bitboard(king) | (wing & position.pieces(us, Role::kRook)),
                     .mover = PieceOn(position, king)};
  }

  const auto blame = [&](Reason reason, Square where, Bitboard pieces) {
    return Rejection{.reason = reason,
                     .detail = reason == Reason::kKingIntoCheck ? Detail::kCastling : Detail::kNone,
                     .squares = Bitboard(king) | Bitboard(where) | pieces,
                     .mover = PieceOn(position, king),
                     .to = where,
                     .other = PieceOn(position, Nearest(pieces, king))};
  };
  const Castling castling(*attempt.move);
  if (const Bitboard blockers = castling.MustBeEmpty() & position.occupied()) {
    return blame(Reason::kCastlingPathBlocked, king, blockers);
  }
  if (position.in_check()) return blame(Reason::kCastlingOutOfCheck, king, position.checkers());
  for (const Square crossed : Between(king, castling.king_to())) {
    if (const Bitboard attackers = position.Attackers(crossed, Opponent(us))) {
      return blame(Reason::kCastlingThroughCheck, crossed, attackers);
    }
  }
  // In Chess960 the rook may have been shielding the king's square.
  const Bitboard after = (position.occupied() - Bitboard(king) - Bitboard(castling.rook_from)) |
                         Bitboard(castling.rook_to());
  if (const Bitboard attackers = position.Attackers(castling.king_to(), Opponent(us), after)) {
    return blame(Reason::kKingIntoCheck, castling.king_to(), attackers);
  }
  return std::nullopt;
}

}  // namespace matas
