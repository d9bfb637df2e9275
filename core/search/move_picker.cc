#include "core/search/move_picker.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/board/attacks.h"
#include "core/board/legal_moves.h"
#include "core/policy/policy.h"
#include "core/search/exchange.h"
#include "core/search/margins.h"

namespace matas {
namespace {

constexpr int kIndexRange = 512;
static_assert(MoveList::kCapacity <= kIndexRange);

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

}  // namespace

void MovePicker::GenerateNoisy() {
  AddNoisyMoves(position_, moves_);
  for (int i = 0; i < moves_.size(); ++i) {
    const Move move = moves_[i];
    int score = kScorePerMaterial * MaterialGain(position_, move) +
                history_.Noisy(position_, move) - Index(position_.RoleAt(move.from()));
    if (move.is_promotion() && move.promotion() != Role::kQueen) score += kUnderpromotionScore;
    ranks_[i] = score * kIndexRange + i;
  }
}

void MovePicker::GenerateQuiet() {
  AddQuietMoves(position_, moves_);
  if (next_ == moves_.size()) return;
  if (recent_priors_ != nullptr) {
    RankQuietByPolicy();
  } else {
    RankQuietByRules();
  }
}

void MovePicker::RankQuietByPolicy() {
  policy::Policy::Embedded().Judge(position_, situation_, std::span(moves_).subspan(next_),
                                   std::span(priors_).subspan(next_));
  for (int i = next_; i < moves_.size(); ++i) {
    recent_priors_->Update(position_.turn(), moves_[i], priors_[i]);
    const int score = history_.Quiet(position_, context_, moves_[i]) + kScorePerPrior * priors_[i];
    ranks_[i] = score * kIndexRange + i;
  }
}

void MovePicker::RankQuietByRules() {
  const ByRole danger = DangerSquares(position_);
  const ByRole checking = CheckingSquares(position_);
  for (int i = next_; i < moves_.size(); ++i) {
    const Move move = moves_[i];
    const int role = Index(position_.RoleAt(move.from()));
    const int check_score = context_.threatened.Has(move.to()) ? kCheckScore : kSafeCheckScore;
    const int score =
        history_.Quiet(position_, context_, move) +
        check_score * int{checking[role].Has(move.to())} +
        kThreatScore * (int{danger[role].Has(move.from())} - int{danger[role].Has(move.to())});
    ranks_[i] = score * kIndexRange + i;
  }
}

// A rank carries its own place, so the best is found by a loop without branches.
Move MovePicker::TakeBest() {
  int best = ranks_[next_];
  for (int i = next_ + 1; i < moves_.size(); ++i) best = std::max(best, ranks_[i]);
  const int place = best & (kIndexRange - 1);
  const Move move = moves_[place];
  moves_[place] = moves_[next_];
  ranks_[place] = ranks_[next_] - next_ + place;
  if (at_judged_moves()) std::swap(priors_[place], priors_[next_]);
  ++next_;
  return move;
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
      while (next_ < moves_.size()) {
        const Move move = TakeBest();
        if (move == table_move_) continue;
        const bool underpromotes = move.is_promotion() && move.promotion() != Role::kQueen;
        const int threshold = GoodCaptureThreshold(history_.Noisy(position_, move));
        if (!underpromotes && ExchangeGains(position_, move, threshold)) return move;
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
      while (!skip_quiet_ && next_ < moves_.size()) {
        const Move move = TakeBest();
        if (move != table_move_ && move != killer_) return move;
      }
      next_ = 0;
      stage_ = Stage::kBadNoisy;
      [[fallthrough]];
    case Stage::kBadNoisy:
      return next_ < bad_count_ ? bad_[next_++] : Move::None();
  }
  return Move::None();
}

}  // namespace matas
