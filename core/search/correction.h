#ifndef CORE_SEARCH_CORRECTION_H_
#define CORE_SEARCH_CORRECTION_H_

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/board/position.h"
#include "core/search/history.h"

namespace matas {

// How far searches have found the evaluation to be off in positions that share their pawns, one
// side's pieces, or their last move. All bytes zero is the empty state.
class CorrectionHistory {
 public:
  using Keys = std::array<int, 4>;

  static Keys KeysOf(const Position& position, int last_placing) {
    const auto pieces = [&](Color color) {
      const Bitboard own = position.pieces(color);
      return Mix(own - position.pieces(Role::kPawn), own & position.straight_sliders());
    };
    const int side = Index(position.turn()) * kSize;
    return {side + Mix(position.pieces(Color::kWhite, Role::kPawn),
                       position.pieces(Color::kBlack, Role::kPawn)),
            side + pieces(Color::kWhite), side + pieces(Color::kBlack), side + last_placing};
  }

  void Prefetch(const Keys& keys) const {
    for (size_t i = 0; i < keys.size(); ++i) __builtin_prefetch(&tables_[i][keys[i]]);
  }

  int Correction(const Keys& keys) const {
    int sum = 0;
    for (size_t i = 0; i < keys.size(); ++i) sum += kWeights[i] * tables_[i][keys[i]].value();
    return sum / 256;
  }

  void Learn(const Keys& keys, int error, int depth) {
    const int nudge = std::clamp(error * depth / 4, -kLimit / 4, kLimit / 4);
    for (size_t i = 0; i < keys.size(); ++i) tables_[i][keys[i]].Nudge(nudge);
  }

 private:
  static constexpr int kBits = 13;
  static constexpr int kSize = 1 << kBits;
  static constexpr int kLimit = 1024;
  static constexpr Keys kWeights = {14, 12, 12, 8};

  static int Mix(Bitboard first, Bitboard second) {
    uint64_t mixed = first.bits() * 0x9e3779b97f4a7c15 + second.bits() * 0xbf58476d1ce4e5b9;
    mixed ^= mixed >> 32;
    return static_cast<int>(mixed * 0x94d049bb133111eb >> (64 - kBits));
  }

  std::array<std::array<Tally<kLimit>, size_t{2} * kSize>, kWeights.size()> tables_;
};

}  // namespace matas

#endif  // CORE_SEARCH_CORRECTION_H_
