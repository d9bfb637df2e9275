#ifndef CORE_RULES_TOUCH_MOVE_H_
#define CORE_RULES_TOUCH_MOVE_H_

#include <optional>
#include <span>

#include "core/board/move.h"
#include "core/board/move_list.h"
#include "core/board/position.h"
#include "core/rules/rejection.h"

// The touch-move rule, FIDE 4.3 to 4.5. `touched` is what the side to move has touched, in order.
// An empty square or a second touch of a piece binds nobody.
namespace matas {

// The legal moves that honour the rule. There is one whenever there is a legal move at all.
MoveList MovesHonouringTouch(const Position& position, std::span<const Square> touched);

// Why `move`, which is legal or a pass, does not honour it.
std::optional<Rejection> FindTouchViolation(const Position& position,
                                            std::span<const Square> touched, Move move);

}  // namespace matas

#endif  // CORE_RULES_TOUCH_MOVE_H_
