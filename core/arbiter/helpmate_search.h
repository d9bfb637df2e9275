#ifndef CORE_ARBITER_HELPMATE_SEARCH_H_
#define CORE_ARBITER_HELPMATE_SEARCH_H_

#include "absl/functional/function_ref.h"
#include "core/arbiter/mating_plan.h"
#include "core/arbiter/winnability.h"
#include "core/board/position.h"

namespace matas {

// Visits the positions that can follow `root`, each once and the most promising first, until one is
// a mate by the plan's winner (winnable), none is left (unwinnable), or `max_positions` are stored
// or `cancelled` says true (undetermined). The root must not be checkmate.
WinnabilityProof SearchHelpmate(const Position& root, const MatingPlan& plan, int max_positions,
                                absl::FunctionRef<bool()> cancelled);

}  // namespace matas

#endif  // CORE_ARBITER_HELPMATE_SEARCH_H_
