#include "core/search/move_picker.h"

#include "core/board/attacks.h"
#include "core/board/blockers.h"
#include "core/board/legal_moves.h"
#include "core/policy/policy.h"
#include "core/search/exchange.h"
#include "core/search/margins.h"

namespace matas {
namespace {

bool Underpromotes(Move move) { return move.is_promotion() && move.promotion() != Role::kQueen; }

using ByRole = std::array<Bitboard, kRoles.size()>;

// For each role, where a cheaper piece of the opponent's would attack it.
ByRole DangerSquares(const Position& position) {
  const Color them = Opponent(position.turn());
  const Bitboard by_pawns = PawnAttacks(them, position.pieces(them, Role::kPawn));
  Bitboard by_minors = by_pawns;
  for (const Square from : position.pieces(them, Role::kKnight)) by_minors |= KnightAttacks(from);
  for (const Square from : position.pieces(them, Role::kBishop)) {
    by_minors |= BishopAttacks(from, position.occupied());
  }
  Bitboard by_rooks = by_minors;
  for (const Square from : position.pieces(them, Role::kRook)) {
    by_rooks |= RookAttacks(from, position.occupied());
  }
  return {Bitboard(), by_pawns, by_pawns, by_minors, by_rooks, Bitboard()};
}

// For each role, where it would give check.
ByRole CheckingSquares(const Position& position) {
  const Color them = Opponent(position.turn());
  const Square king = position.king(them);
  const Bitboard diagonal = BishopAttacks(king, position.occupied());
  const Bitboard straight = RookAttacks(king, position.occupied());
  return {PawnAttacks(them, king), KnightAttacks(king), diagonal, straight,
          diagonal | straight,     Bitboard()};
}

// Where a piece of the mover's would likely uncover a check by leaving. A pawn's push often won't.
Bitboard Discoverers(const Position& position) {
  const Square king = position.king(Opponent(position.turn()));
  const Bitboard ours = position.pieces(position.turn());
  return LoneBlockers(position, king, ours) - position.pieces(Role::kPawn);
}

}  // namespace

void MovePicker::GenerateNoisy() {
  AddNoisyMoves(position_, moves_);
  ranking_.Begin(moves_.size(), [this](int place) {
    const Move move = moves_[place];
    return kScorePerMaterial * MaterialGain(position_, move) + history_.Noisy(position_, move) -
           Index(position_.RoleAt(move.from())) + (Underpromotes(move) ? kUnderpromotionScore : 0);
  });
}

void MovePicker::GenerateQuiet() {
  moves_.clear();
  AddQuietMoves(position_, moves_);
  if (moves_.empty()) return;
  if (recent_priors_ != nullptr) {
    RankQuietByPolicy();
  } else {
    RankQuietByRules();
  }
}

void MovePicker::RankQuietByPolicy() {
  policy::Policy::Embedded().Judge(position_, situation_, moves_, priors_);
  ranking_.Begin(moves_.size(), [this, context = context_](int place) {
    recent_priors_->Update(position_.turn(), moves_[place], priors_[place]);
    return history_.Quiet(position_, context, moves_[place]) + kScorePerPrior * priors_[place];
  });
}

void MovePicker::RankQuietByRules() {
  const ByRole danger = DangerSquares(position_);
  const ByRole checking = CheckingSquares(position_);
  const Bitboard discoverers = Discoverers(position_);
  // A copy of the context stays in registers, where the stores of scores cannot alias it.
  ranking_.Begin(moves_.size(), [&, context = context_](int place) {
    const Move move = moves_[place];
    const int role = Index(position_.RoleAt(move.from()));
    int score =
        history_.Quiet(position_, context, move) +
        kThreatScore * (int{danger[role].Has(move.from())} - int{danger[role].Has(move.to())});
    if (checking[role].Has(move.to())) {
      score += context.threatened.Has(move.to()) ? kCheckScore : kSafeCheckScore;
    }
    return score + (discoverers.Has(move.from()) ? kDiscoveredCheckScore : 0);
  });
}

Move MovePicker::Next() {
  switch (stage_) {
    case Stage::kTableMove:
      stage_ = Stage::kGenerateNoisy;
      if (!table_move_.is_none() && IsLegal(position_, table_move_)) return table_move_;
      [[fallthrough]];
    case Stage::kGenerateNoisy:
      GenerateNoisy();
      stage_ = Stage::kGoodNoisy;
      [[fallthrough]];
    case Stage::kGoodNoisy:
      while (!ranking_.empty()) {
        const Move move = TakeBest();
        if (move == table_move_) continue;
        const int threshold = GoodCaptureThreshold(history_.Noisy(position_, move));
        if (!Underpromotes(move) && ExchangeGains(position_, move, threshold)) return move;
        bad_[bad_count_++] = move;
      }
      [[fallthrough]];
    case Stage::kKiller:
      stage_ = Stage::kGenerateQuiet;
      if (!skip_quiet_ && !killer_.is_none() && killer_ != table_move_ &&
          !IsNoisy(position_, killer_) && IsLegal(position_, killer_)) {
        return killer_;
      }
      [[fallthrough]];
    case Stage::kGenerateQuiet:
      if (!skip_quiet_) GenerateQuiet();
      stage_ = Stage::kQuiet;
      [[fallthrough]];
    case Stage::kQuiet:
      while (!skip_quiet_ && !ranking_.empty()) {
        const Move move = TakeBest();
        if (move != table_move_ && move != killer_) return move;
      }
      stage_ = Stage::kBadNoisy;
      [[fallthrough]];
    case Stage::kBadNoisy:
      return next_bad_ < bad_count_ ? bad_[next_bad_++] : Move::None();
  }
  return Move::None();
}

}  // namespace matas
