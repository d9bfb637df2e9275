#ifndef CORE_COACH_REMARKS_H_
#define CORE_COACH_REMARKS_H_

#include <vector>

#include "core/coach/comparison.h"
#include "core/coach/remark.h"
#include "core/rules/game.h"

// `game` stands before the move. Remarks come with the main one first, and one of a kind.
namespace matas {

// Why a move that was judged a fault is one. There is at least one cause.
std::vector<Remark> FindCauses(const Game& game, const Comparison& comparison);

// What is notable about a move that was judged none.
std::vector<Remark> FindMerits(const Game& game, const Comparison& comparison);

}  // namespace matas

#endif  // CORE_COACH_REMARKS_H_
