#ifndef CORE_COACH_HINT_H_
#define CORE_COACH_HINT_H_

#include <span>
#include <vector>

#include "core/board/square.h"
#include "core/coach/tip.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/search/searcher.h"

namespace matas {

struct Hint {
  Line line;              // Its first move is the hint.
  std::vector<Tip> tips;  // The main point first, up to two more, and the plan. There may be none.
};

// The best move that honours the touch-move rule, and why it is good. The position must have a
// legal move. Small searches about the opponent's threat come on top of `limits.nodes`.
Hint FindHint(const Game& game, std::span<const Square> touched, const SearchLimits& limits,
              const RunSearch& search);

}  // namespace matas

#endif  // CORE_COACH_HINT_H_
