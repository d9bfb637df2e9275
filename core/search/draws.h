#ifndef CORE_SEARCH_DRAWS_H_
#define CORE_SEARCH_DRAWS_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/rules/dead_position.h"
#include "core/rules/game.h"
#include "core/rules/material.h"
#include "core/search/margins.h"
#include "core/search/score.h"

namespace matas {

// Recognises draws along a line of the search. A draw that can be claimed counts as made, since
// whoever stands worse will claim it. Under Ruleset::kAnalysis no move count ends a line.
class DrawDetector {
 public:
  void Begin(const Game& game);

  // Records that the line has reached `position` at `ply`, from 1, and tells whether it is drawn.
  bool Reach(const Position& position, int ply, bool by_null_move) {
    hashes_[ply] = position.hash();
    const int reversible =
        by_null_move || position.halfmove_clock() == 0 ? 0 : reversible_[ply - 1] + 1;
    reversible_[ply] = reversible;
    if (position.halfmove_clock() == 0) return NobodyCanMate(position);
    if (position.halfmove_clock() >= clock_limit_) return !IsCheckmate(position);
    // What can be repeated once inside the tree can be repeated twice.
    for (int back = 4; back <= reversible && back < ply; back += 2) {
      if (hashes_[ply - back] == position.hash()) return true;
    }
    // Even after a pass, or the table could be given a mate that runs through a third occurrence.
    return std::ranges::binary_search(seen_twice_, position.hash());
  }

  // Whether the move count may make a value that was found elsewhere untrue here.
  bool ClockMayChange(const Position& position, int value, int ply) const {
    const int plies = IsDecisive(value) ? kMate - std::abs(value) - ply : kClockHorizon;
    return position.halfmove_clock() + plies > clock_limit_;
  }

 private:
  static bool NobodyCanMate(const Position& position) {
    return HasInsufficientMaterial(position) || IsDeadPosition(position);
  }

  int clock_limit_ = kFiftyMovePlies;
  std::vector<uint64_t> seen_twice_;  // In the game so far; sorted.
  std::array<uint64_t, kMaxPly + 1> hashes_{};
  std::array<int, kMaxPly + 1> reversible_{};  // Plies since the root, a pass or a clock reset.
};

}  // namespace matas

#endif  // CORE_SEARCH_DRAWS_H_
