#ifndef CORE_COACH_PRINCIPLES_H_
#define CORE_COACH_PRINCIPLES_H_

#include <optional>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/tip.h"

// Tips about a legal move that follows the advice given to beginners. Each is read off the board.
namespace matas {

std::optional<Tip> FindKingSafety(const Position& position, Move move);
std::optional<Tip> FindCenterControl(const Position& position, Move move);
std::optional<Tip> FindDevelopment(const Position& position, Move move);

}  // namespace matas

#endif  // CORE_COACH_PRINCIPLES_H_
