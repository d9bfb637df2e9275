#include "core/tactics/claimable_draws.h"

#include <algorithm>
#include <cstddef>

namespace matas {

ClaimableDraws::ClaimableDraws(const Game& game)
    : counts_moves_(game.ruleset() != Ruleset::kAnalysis) {
  std::vector<uint64_t> seen(game.recent_hashes().begin(), game.recent_hashes().end());
  std::ranges::sort(seen);
  for (size_t i = 1; i < seen.size(); ++i) {
    if (seen[i] == seen[i - 1]) seen_twice_.push_back(seen[i]);
  }
}

bool ClaimableDraws::Reach(const Position& position) const {
  return !LeaveTimeFor(position, 1) || std::ranges::binary_search(seen_twice_, position.hash());
}

}  // namespace matas
