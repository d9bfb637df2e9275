#ifndef CORE_COACH_IDEAS_H_
#define CORE_COACH_IDEAS_H_

#include <optional>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/tip.h"
#include "core/search/searcher.h"

// Tips about a move that neither mates nor wins material.
namespace matas {

// A trade or a sacrifice by the first move of a searched line. Every capture is one of the two.
std::optional<Tip> FindExchange(const Position& position, const Line& line);

// A mate in one, or a capture at a profit, that the legal `move` makes ready.
std::optional<Tip> FindNewThreat(const Position& position, Move move);

// All that speaks for the first move of a searched line, the weightiest first, and one of a kind.
std::vector<Tip> FindIdeas(const Position& position, const Line& line);

}  // namespace matas

#endif  // CORE_COACH_IDEAS_H_
