#ifndef CORE_COACH_LEVELS_H_
#define CORE_COACH_LEVELS_H_

#include <cstdint>

#include "core/board/move.h"
#include "core/coach/run_search.h"
#include "core/coach/style.h"
#include "core/rules/game.h"
#include "core/search/searcher.h"

namespace matas {

inline constexpr int kLowestLevel = 1;
inline constexpr int kHighestLevel = 20;

const Style& StyleOfLevel(int level);

struct StyledMove {
  Move move;
  SearchResult analysis;  // What the engine finds with the style's nodes. It is not weakened.
};

// Chooses a move in a position that has one. The request's limits apply as well as the style's.
// Unless time runs out, the move follows from the game, the limits, `search_moves`, the style and
// the seed: it is the same on every processor and for any `line_count`.
StyledMove PlayInStyle(const Game& game, SearchRequest request, const Style& style, uint64_t seed,
                       const RunSearch& search);

}  // namespace matas

#endif  // CORE_COACH_LEVELS_H_
