#include "core/search/move_picker.h"

#include <algorithm>

#include "core/board/attacks.h"
#include "core/board/legal_moves.h"
#include "core/search/exchange.h"

namespace matas {
namespace {

constexpr int kIndexRange = 512;
static_assert(MoveList::kCapacity <= kIndexRange);

// On the scale of history tallies.
constexpr int kMeritPerMaterial = 16;
constexpr int kCheckMerit = 4000;
constexpr int kThreatMerit = 6000;
constexpr int kUnderpromotionMerit = -30'000;
// A capture with a good history may lose this much less material than its tally and be tried early.
constexpr int kHistoryPerMaterial = 48;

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

void MovePicker::ListNoisy() {
  AddNoisyMoves(position_, moves_);
  for (int i = 0; i < moves_.size(); ++i) {
    const Move move = moves_[i];
    int merit = kMeritPerMaterial * MaterialGain(position_, move) +
                history_.Noisy(position_, move) - Index(position_.RoleAt(move.from()));
    if (move.is_promotion() && move.promotion() != Role::kQueen) merit += kUnderpromotionMerit;
    ranks_[i] = merit * kIndexRange + i;
  }
}

void MovePicker::ListQuiet() {
  AddQuietMoves(position_, moves_);
  const ByRole danger = DangerSquares(position_);
  const ByRole checking = CheckingSquares(position_);
  for (int i = next_; i < moves_.size(); ++i) {
    const Move move = moves_[i];
    const int role = Index(position_.RoleAt(move.from()));
    const int merit =
        history_.Quiet(position_, context_, move) +
        kCheckMerit * int{checking[role].Has(move.to())} +
        kThreatMerit * (int{danger[role].Has(move.from())} - int{danger[role].Has(move.to())});
    ranks_[i] = merit * kIndexRange + i;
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
  ++next_;
  return move;
}

Move MovePicker::Next() {
  switch (stage_) {
    case Stage::kTableMove:
      stage_ = Stage::kListNoisy;
      if (!table_move_.is_none() && IsLegal(position_, table_move_)) return table_move_;
      [[fallthrough]];
    case Stage::kListNoisy:
      ListNoisy();
      stage_ = Stage::kSoundNoisy;
      [[fallthrough]];
    case Stage::kSoundNoisy:
      while (next_ < moves_.size()) {
        const Move move = TakeBest();
        if (move == table_move_) continue;
        const bool underpromotes = move.is_promotion() && move.promotion() != Role::kQueen;
        const int threshold = -history_.Noisy(position_, move) / kHistoryPerMaterial - 20;
        if (!underpromotes && ExchangeGains(position_, move, std::min(threshold, 0))) return move;
        losing_[losing_count_++] = move;
      }
      [[fallthrough]];
    case Stage::kKiller:
      stage_ = Stage::kListQuiet;
      if (!skip_quiet_ && !killer_.is_none() && killer_ != table_move_ &&
          !IsNoisy(position_, killer_) && IsLegal(position_, killer_)) {
        return killer_;
      }
      [[fallthrough]];
    case Stage::kListQuiet:
      if (!skip_quiet_) ListQuiet();
      stage_ = Stage::kQuiet;
      [[fallthrough]];
    case Stage::kQuiet:
      while (!skip_quiet_ && next_ < moves_.size()) {
        const Move move = TakeBest();
        if (move != table_move_ && move != killer_) return move;
      }
      next_ = 0;
      stage_ = Stage::kLosingNoisy;
      [[fallthrough]];
    case Stage::kLosingNoisy:
      return next_ < losing_count_ ? losing_[next_++] : Move::None();
  }
  return Move::None();
}

}  // namespace matas
