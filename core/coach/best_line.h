#ifndef CORE_COACH_BEST_LINE_H_
#define CORE_COACH_BEST_LINE_H_

#include <cstdint>
#include <optional>
#include <span>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/search/searcher.h"

// The engine's search, put right where more is known: by the tables of three men, the textbook
// endings and a proof of short mates. `moves` are legal first moves, and at least one.
namespace matas {

// The best line, if it needs no search: a short mate, or a win or loss with three men. Of equal
// lines it takes the earliest listed. `effort` is that of FindShortMate.
std::optional<Line> FindProvedLine(const Game& game, std::span<const Move> moves, int64_t effort);

// The result has one line.
SearchResult SearchBestLine(const Game& game, std::span<const Move> moves,
                            const SearchLimits& limits, const RunSearch& search);

// A line for each of two different moves, in the same order, from one search to one depth.
struct LinePair {
  Line first;
  Line second;
};
LinePair SearchBoth(const Game& game, Move first, Move second, int64_t nodes,
                    const RunSearch& search);

// Whether so few men are left, or they are so placed, that a score stands for a result: zero for a
// draw, and anything else for a win or a loss.
bool IsKnownEnding(const Position& position);

// Whether `score`, for the side to move, is a proved result.
bool IsExact(const Position& position, Score score);

}  // namespace matas

#endif  // CORE_COACH_BEST_LINE_H_
