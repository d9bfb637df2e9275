#ifndef CORE_SEARCH_HISTORY_H_
#define CORE_SEARCH_HISTORY_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/search/margins.h"

namespace matas {

// History gravity: the nearer an entry is to `limit` or its negative, the less a bonus moves it
// there, so that it never passes either.
inline void ApplyBonus(int16_t& entry, int bonus, int limit) {
  entry = static_cast<int16_t>(entry + bonus - entry * std::abs(bonus) / limit);
}

// A move as the piece that moved and where it went.
inline constexpr int kPieceToCount = Piece::kCount * Square::kCount;
inline int PieceTo(const Position& position, Move move) {
  return Piece{position.turn(), position.RoleAt(move.from())}.index() * Square::kCount +
         move.to().index();
}
// Stands for a null move or for no move: a white pawn never goes to a1.
inline constexpr int kNoPieceTo = 0;

// A move as its two squares. Those of one man lie together, and so share lines of the cache.
inline constexpr int kFromToCount = Square::kCount * Square::kCount;
inline int FromTo(Move move) { return move.from().index() * Square::kCount + move.to().index(); }

// What the history of a quiet move depends on, besides the move.
struct MoveContext {
  std::array<int, 3> earlier;  // PieceTo of the moves one, two and four plies ago.
  Bitboard threatened;         // The squares that the opponent attacks.
};

// How often moves have caused cutoffs: butterfly, capture and continuation history.
// All zeros is the empty state.
class MoveHistory {
  static constexpr int kCaptureStart = 8 * kFromToCount;
  static constexpr int kContinuationStart = kCaptureStart + int{kRoles.size()} * kPieceToCount;

 public:
  static constexpr int kLimit = 8192;
  static constexpr size_t kSize = kContinuationStart + kPieceToCount * kPieceToCount;

  int Quiet(const Position& position, const MoveContext& context, Move move) const {
    const int piece_to = PieceTo(position, move);
    return (kButterflyWeight * entries_[ButterflyIndex(position, context, move)] +
            kFirstPlyWeight * entries_[ContinuationIndex(context.earlier[0], piece_to)] +
            kSecondPlyWeight * entries_[ContinuationIndex(context.earlier[1], piece_to)] +
            kFourthPlyWeight * entries_[ContinuationIndex(context.earlier[2], piece_to)]) >>
           4;
  }
  // Fetches the continuations that Quiet will read for the moves of `mover`.
  void PrefetchQuiet(Color mover, const MoveContext& context) const {
    constexpr int kEntriesPerLine = 32;
    constexpr int kOfOneSide = kPieceToCount / 2;
    for (const int earlier : context.earlier) {
      for (int i = 0; i < kOfOneSide; i += kEntriesPerLine) {
        __builtin_prefetch(&entries_[ContinuationIndex(earlier, Index(mover) * kOfOneSide + i)]);
      }
    }
  }
  void UpdateQuiet(const Position& position, const MoveContext& context, Move move, int bonus) {
    const int piece_to = PieceTo(position, move);
    Update(ButterflyIndex(position, context, move), bonus);
    // An answer to a check has little to do with the plan of four plies ago.
    for (const int earlier : std::span(context.earlier).first(position.in_check() ? 2 : 3)) {
      if (earlier == kNoPieceTo) continue;
      Update(ContinuationIndex(earlier, piece_to), ContinuationBonus(bonus));
    }
  }

  // For evidence that is weaker than a cutoff.
  void NudgeQuiet(const Position& position, const MoveContext& context, Move move, int bonus) {
    Update(ButterflyIndex(position, context, move), bonus);
    if (context.earlier[0] == kNoPieceTo) return;
    Update(ContinuationIndex(context.earlier[0], PieceTo(position, move)),
           bonus * kReplySixteenths / 16);
  }

  int Noisy(const Position& position, Move move) const {
    return entries_[CaptureIndex(position, move)];
  }
  void UpdateNoisy(const Position& position, Move move, int bonus) {
    Update(CaptureIndex(position, move), bonus);
  }

  // All the tables, end to end. Any entries within kLimit are valid.
  std::span<int16_t> entries() { return entries_; }
  std::span<const int16_t> entries() const { return entries_; }

 private:
  static int ButterflyIndex(const Position& position, const MoveContext& context, Move move) {
    const int situation = Index(position.turn()) * 4 +
                          (context.threatened.Has(move.from()) ? 2 : 0) +
                          (context.threatened.Has(move.to()) ? 1 : 0);
    return situation * kFromToCount + FromTo(move);
  }
  static int CaptureIndex(const Position& position, Move move) {
    const Role taken =
        position.occupied().Has(move.to()) ? position.RoleAt(move.to()) : Role::kPawn;
    return kCaptureStart + Index(taken) * kPieceToCount + PieceTo(position, move);
  }
  static ptrdiff_t ContinuationIndex(ptrdiff_t earlier, ptrdiff_t piece_to) {
    return kContinuationStart + earlier * kPieceToCount + piece_to;
  }

  void Update(ptrdiff_t index, int bonus) { ApplyBonus(entries_[index], bonus, kLimit); }

  std::array<int16_t, kSize> entries_;
};

}  // namespace matas

#endif  // CORE_SEARCH_HISTORY_H_
