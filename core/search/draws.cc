#include "core/search/draws.h"

#include <limits>

namespace matas {

void DrawDetector::Begin(const Game& game) {
  clock_limit_ =
      game.ruleset() == Ruleset::kAnalysis ? std::numeric_limits<int>::max() : kFiftyMovePlies;
  if (NobodyCanMate(game.position())) clock_limit_ = 0;  // Every move then leads to a draw.
  std::vector<uint64_t> seen(game.recent_hashes().begin(), game.recent_hashes().end());
  std::ranges::sort(seen);
  seen_twice_.clear();
  for (size_t i = 1; i < seen.size(); ++i) {
    if (seen[i] == seen[i - 1]) seen_twice_.push_back(seen[i]);
  }
}

}  // namespace matas
