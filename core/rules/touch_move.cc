#include "core/rules/touch_move.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/rules/obstacle.h"

namespace matas {
namespace {

// What a player has become bound to do. With neither square set, any move will do.
struct Duty {
  std::optional<Square> mover{};
  std::optional<Square> victim{};
  std::optional<Square> castling_rook{};
};

class Touches {
 public:
  Touches(const Position& position, std::span<const Square> touched)
      : position_(position), ours_(position.pieces(position.turn())) {
    Bitboard untouched = position.occupied();
    for (const Square square : touched) {
      if (untouched.Has(square)) order_.push_back(square);
      untouched -= Bitboard(square);
    }
    ListMoves();
    duty_ = FindDuty();
  }

  MoveList Allowed() const {
    MoveList allowed;
    for (const Move move : moves_) {
      if (Fulfils(move, duty_)) allowed.push_back(move);
    }
    return allowed;
  }

  std::optional<Rejection> FindViolation(Move move) const {
    using Detail = Rejection::Detail;
    if (move.is_castling() && !moves_.Contains(move)) {
      return Violation(Detail::kRookTouchedFirst, duty_.mover, move.to());
    }
    if (Fulfils(move, duty_)) return std::nullopt;
    if (duty_.castling_rook)
      return Violation(Detail::kMustCastle, duty_.mover, duty_.castling_rook);
    if (!duty_.victim) return Violation(Detail::kMustMove, duty_.mover, std::nullopt);
    return Violation(duty_.mover ? Detail::kMustCaptureWith : Detail::kMustCapture, duty_.mover,
                     duty_.victim);
  }

 private:
  using Touch = std::vector<Square>::const_iterator;

  Square king() const { return position_.king(position_.turn()); }
  Touch When(Square square) const { return std::ranges::find(order_, square); }

  // 4.4.2: a rook touched before the king may not castle, unless the game could not go on.
  void ListMoves() {
    const MoveList legal = LegalMoves(position_);
    for (const Move move : legal) {
      const bool barred =
          move.is_castling() && When(king()) != order_.end() && When(move.to()) < When(king());
      if (!barred) moves_.push_back(move);
    }
    if (moves_.empty()) moves_ = legal;
  }

  // Castling is a move of the king alone (3.8.2).
  bool Fulfils(Move move, const Duty& duty) const {
    if (move.is_none()) return !duty.mover && !duty.victim;
    return (!duty.mover || move.from() == duty.mover) &&
           (!duty.victim || move.captured_square() == duty.victim) &&
           (!duty.castling_rook || (move.is_castling() && move.to() == duty.castling_rook));
  }

  bool IsPossible(const Duty& duty) const {
    return std::ranges::any_of(moves_, [&](Move move) { return Fulfils(move, duty); });
  }

  // 4.4.1: the first rook that was touched after the king and before `end`, and can castle.
  std::optional<Duty> FindCastling(Touch end) const {
    for (auto touch = When(king()); touch < end; ++touch) {
      const Duty duty{.mover = king(), .castling_rook = *touch};
      if (IsPossible(duty)) return duty;
    }
    return std::nullopt;
  }

  // 4.4.3 is for a player who meant to castle: king and rook stand where castling starts.
  bool MeantToCastle() const {
    const Color us = position_.turn();
    Bitboard rooks = position_.pieces(us, Role::kRook) & Bitboard::Rank(BackRank(us));
    if (king().rank() != BackRank(us)) return false;
    if (position_.variant() == Variant::kStandard) {
      if (king().file() != 4) return false;
      rooks &= Bitboard::File(0) | Bitboard::File(7);
    }
    const auto next = When(king()) + 1;
    return next != order_.end() && rooks.Has(*next);
  }

  Duty FindDuty() const {
    const auto is_ours = [&](Square square) { return ours_.Has(square); };
    const auto first_ours = std::ranges::find_if(order_, is_ours);
    const auto first_theirs = std::ranges::find_if_not(order_, is_ours);
    if (first_ours != order_.end() && first_theirs != order_.end()) {
      // 4.3.3, unless the player was bound to castle before touching the opponent's piece.
      const Duty capture{.mover = *first_ours, .victim = *first_theirs};
      if (IsPossible(capture) && !(*first_ours == king() && FindCastling(first_theirs))) {
        return capture;
      }
    }
    // 4.3.1 to 4.3.3: the first piece touched that can be moved or captured.
    for (const Square square : order_) {
      const Duty duty = is_ours(square) ? Duty{.mover = square} : Duty{.victim = square};
      if (IsPossible(duty))
        return square == king() ? FindCastling(order_.end()).value_or(duty) : duty;
      if (square == king() && MeantToCastle()) break;
    }
    return {};  // 4.5
  }

  Rejection Violation(Rejection::Detail detail, std::optional<Square> mover,
                      std::optional<Square> other) const {
    Rejection rejection{.reason = RejectionReason::kTouchMove, .detail = detail};
    if (mover) {
      rejection.mover = PieceOn(position_, *mover);
      rejection.squares |= Bitboard(*mover);
    }
    if (other) {
      rejection.other = PieceOn(position_, *other);
      rejection.squares |= Bitboard(*other);
    }
    return rejection;
  }

  const Position& position_;
  Bitboard ours_;
  std::vector<Square> order_;
  MoveList moves_;
  Duty duty_;
};

}  // namespace

MoveList MovesHonouringTouch(const Position& position, std::span<const Square> touched) {
  return touched.empty() ? LegalMoves(position) : Touches(position, touched).Allowed();
}

std::optional<Rejection> FindTouchViolation(const Position& position,
                                            std::span<const Square> touched, Move move) {
  if (touched.empty()) return std::nullopt;
  return Touches(position, touched).FindViolation(move);
}

}  // namespace matas
