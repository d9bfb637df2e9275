#ifndef CORE_ARBITER_MATING_PLAN_H_
#define CORE_ARBITER_MATING_PLAN_H_

#include <optional>
#include <vector>

#include "core/board/piece.h"
#include "core/board/position.h"
#include "core/board/square.h"

namespace matas {

// A guess at how both sides could work towards a mate. It only orders the search for one, so a bad
// guess costs time and never soundness.
struct MatingPlan {
  static constexpr int kMaxCost = 255;

  // How far off the mate looks, from 0 to kMaxCost.
  int Cost(const Position& position) const;

  Color winner;
  // With a corner, a minor piece mates there while the loser's own man blocks the way out.
  // Without, the winner gets a queen or rook and closes in wherever the king is.
  std::optional<Square> corner;
};

// The plans worth trying, the likeliest first. There is at least one.
std::vector<MatingPlan> MatingPlans(const Position& position, Color winner);

}  // namespace matas

#endif  // CORE_ARBITER_MATING_PLAN_H_
