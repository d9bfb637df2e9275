#include "core/arbiter/winnability.h"

#include "core/arbiter/helpmate_search.h"
#include "core/arbiter/mating_plan.h"
#include "core/board/legal_moves.h"
#include "core/reach/static_proof.h"

namespace matas {
namespace {

// Each plan gets a short try. The long search after them is mostly for exhausting a closed
// position, and needs under 7 MiB.
constexpr int kPositionsPerPlan = 1 << 13;
constexpr int kMaxPositions = 1 << 17;

}  // namespace

WinnabilityProof ProveWinnability(const Position& position, Color winner,
                                  absl::FunctionRef<bool()> cancelled) {
  if (IsCheckmate(position)) {
    return {position.turn() == winner ? Winnability::kUnwinnable : Winnability::kWinnable};
  }
  if (LacksMatingMaterial(position, winner)) return {Winnability::kUnwinnable};
  const std::vector<MatingPlan> plans = MatingPlans(position, winner);
  for (const MatingPlan& plan : plans) {
    WinnabilityProof proof = SearchHelpmate(position, plan, kPositionsPerPlan, cancelled);
    if (proof.winnability != Winnability::kUndetermined) return proof;
  }
  return SearchHelpmate(position, plans.front(), kMaxPositions, cancelled);
}

}  // namespace matas
