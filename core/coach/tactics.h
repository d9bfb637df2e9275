#ifndef CORE_COACH_TACTICS_H_
#define CORE_COACH_TACTICS_H_

#include <optional>

#include "core/coach/tip.h"
#include "core/rules/game.h"
#include "core/search/searcher.h"

// Tips about the first move of a searched `line`, each of which the board and the line must both
// bear out.
namespace matas {

std::optional<Tip> FindMate(const Position& position, const Line& line);

std::optional<Tip> FindMaterialWon(const Game& game, const Line& line);

// `depth` is that of the line's search. `threat` is the opponent's best line after a pass, if there
// is one.
std::optional<Tip> FindThreatParried(const Position& position, const Line& line, int depth,
                                     const std::optional<Line>& threat);

}  // namespace matas

#endif  // CORE_COACH_TACTICS_H_
