#ifndef CORE_ARBITER_WINNABILITY_H_
#define CORE_ARBITER_WINNABILITY_H_

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/board/position.h"

namespace matas {

enum class Winnability : uint8_t { kWinnable, kUnwinnable, kUndetermined };

struct WinnabilityProof {
  Winnability winnability = Winnability::kUndetermined;
  std::vector<Move> helpmate{};  // If winnable: legal moves that end in the mate.
};

// Can `winner` mate by any series of legal moves (FIDE 6.9)? Repetition and the move counters play
// no part. Winnable and unwinnable are both certain. The effort is bounded by a count of positions,
// so the answer depends on the arguments alone, unless `cancelled` says true: it is asked every
// few hundred positions, and the answer is then undetermined.
WinnabilityProof ProveWinnability(
    const Position& position, Color winner,
    absl::FunctionRef<bool()> cancelled = [] { return false; });

}  // namespace matas

#endif  // CORE_ARBITER_WINNABILITY_H_
