#ifndef CORE_COACH_PUZZLE_H_
#define CORE_COACH_PUZZLE_H_

#include <cstdint>
#include <optional>

#include "core/coach/comparison.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/tactics/tactic.h"

namespace matas {

// The mate or the clear win of material that a fault missed, if it makes a fair puzzle: each of the
// solver's moves is the only good one, but for a last move that mates. `game` stands before the
// fault. It takes a search of `nodes` for each of the solver's moves.
std::optional<Tactic> FindPuzzle(Game game, const Comparison& comparison, int64_t nodes,
                                 const RunSearch& search);

}  // namespace matas

#endif  // CORE_COACH_PUZZLE_H_
