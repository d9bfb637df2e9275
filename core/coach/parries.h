#ifndef CORE_COACH_PARRIES_H_
#define CORE_COACH_PARRIES_H_

#include <optional>

#include "core/coach/tip.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/search/searcher.h"

namespace matas {

// What the opponent would do with a free move: mate if it can, else take a loose man, even if a
// quiet move is better still. It takes a small part of `limits`.
std::optional<Line> FindThreat(const Game& game, SearchLimits limits, const RunSearch& search);

// The check or the `threat` that the first move of `line` answers. `depth` is that of the line's
// search. Small searches make sure that the threat is gone.
std::optional<Tip> FindParry(const Game& game, const Line& line, int depth,
                             const std::optional<Line>& threat, const RunSearch& search);

}  // namespace matas

#endif  // CORE_COACH_PARRIES_H_
