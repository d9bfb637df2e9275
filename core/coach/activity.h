#ifndef CORE_COACH_ACTIVITY_H_
#define CORE_COACH_ACTIVITY_H_

#include <optional>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/tip.h"

namespace matas {

// How a legal move puts a piece, a pawn or the king of an ending to better use. It is read off the
// board.
std::optional<Tip> FindActivity(const Position& position, Move move);

}  // namespace matas

#endif  // CORE_COACH_ACTIVITY_H_
