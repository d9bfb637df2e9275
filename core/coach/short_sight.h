#ifndef CORE_COACH_SHORT_SIGHT_H_
#define CORE_COACH_SHORT_SIGHT_H_

#include <span>

#include "core/board/move.h"
#include "core/coach/temperament.h"
#include "core/rules/game.h"

namespace matas {

// The move of a player who looks `plies` ahead, then follows a few captures, and never thinks of
// the moves that `temperament` overlooks, whichever side they belong to. The work is bounded in
// any position, at about a millisecond. `allowed` holds legal moves; none means all.
Move ChooseWithShortSight(const Game& game, std::span<const Move> allowed, int plies,
                          const Temperament& temperament);

}  // namespace matas

#endif  // CORE_COACH_SHORT_SIGHT_H_
