#ifndef CORE_SEARCH_CORRECTION_H_
#define CORE_SEARCH_CORRECTION_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/board/position.h"
#include "core/search/history.h"
#include "core/search/margins.h"

namespace matas {

// How far searches have found the evaluation to be off in positions that share their pawns, one
// side's pieces, or their last move or two. All zeros is the empty state.
class CorrectionHistory {
  static constexpr int kBits = 13;
  static constexpr int kTableSize = 1 << kBits;
  static constexpr int kEntriesPerSide = 4 * kTableSize + kPieceToCount;

 public:
  static constexpr int kLimit = 1024;
  static constexpr size_t kSize = 2 * kEntriesPerSide;

  using Keys = std::array<int, 5>;  // An entry of each table.

  static Keys KeysOf(const Position& position, int last_piece_to, int earlier_piece_to) {
    const auto pieces = [&](Color color) {
      const Bitboard own = position.pieces(color);
      return Mix((own - position.pieces(Role::kPawn)).bits(),
                 (own & position.straight_sliders()).bits());
    };
    const int pawns = Mix(position.pieces(Color::kWhite, Role::kPawn).bits(),
                          position.pieces(Color::kBlack, Role::kPawn).bits());
    const int side = Index(position.turn()) * kEntriesPerSide;
    return {side + pawns, side + kTableSize + pieces(Color::kWhite),
            side + 2 * kTableSize + pieces(Color::kBlack),
            side + 3 * kTableSize + Mix(last_piece_to, earlier_piece_to),
            side + 4 * kTableSize + last_piece_to};
  }

  void Prefetch(const Keys& keys) const {
    for (const int key : keys) __builtin_prefetch(&entries_[key]);
  }

  int Correction(const Keys& keys) const {
    return (kPawnCorrectionWeight * entries_[keys[0]] +
            kPieceCorrectionWeight * (entries_[keys[1]] + entries_[keys[2]]) +
            kContinuationCorrectionWeight * entries_[keys[3]] +
            kLastMoveCorrectionWeight * entries_[keys[4]]) /
           256;
  }

  void Update(const Keys& keys, int error, int depth) {
    const int bonus = CorrectionBonus(error, depth);
    for (const int key : keys) ApplyBonus(entries_[key], bonus, kLimit);
  }

  // All the tables, end to end. Any entries within kLimit are valid.
  std::span<int16_t> entries() { return entries_; }
  std::span<const int16_t> entries() const { return entries_; }

 private:
  static int Mix(uint64_t first, uint64_t second) {
    // A product's top bits depend on every square. The rotation keeps h8 from cancelling out.
    const uint64_t mixed = first * 0x9e3779b97f4a7c15 + std::rotl(second, 28) * 0xbf58476d1ce4e5b9;
    return static_cast<int>(mixed >> (64 - kBits));
  }

  std::array<int16_t, kSize> entries_;
};

}  // namespace matas

#endif  // CORE_SEARCH_CORRECTION_H_
