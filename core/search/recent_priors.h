#ifndef CORE_SEARCH_RECENT_PRIORS_H_
#define CORE_SEARCH_RECENT_PRIORS_H_

#include <array>
#include <cstdint>

#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/search/history.h"
#include "core/search/margins.h"

namespace matas {

// What the policy has lately thought of each quiet move. It stands in for the policy near the
// leaves, whose positions differ little from those above them.
class RecentPriors {
 public:
  void Clear() { averages_.fill(0); }

  int Get(Color mover, Move move) const { return averages_[Place(mover, move)]; }
  void Update(Color mover, Move move, int prior) {
    int16_t& average = averages_[Place(mover, move)];
    average = static_cast<int16_t>(average + (prior - average) * kRecentPriorRate / 16);
  }

 private:
  static int Place(Color mover, Move move) { return Index(mover) * kFromToCount + FromTo(move); }

  std::array<int16_t, kColors.size() * kFromToCount> averages_;
};

}  // namespace matas

#endif  // CORE_SEARCH_RECENT_PRIORS_H_
