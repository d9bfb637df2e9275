#ifndef CORE_RULES_DEAD_POSITION_H_
#define CORE_RULES_DEAD_POSITION_H_

#include "core/board/position.h"

namespace matas {

// Whether locked pawns keep both sides from ever mating (FIDE 5.2.2). True is a proof; false says
// nothing. An ordinary position is turned away within a few instructions.
bool IsDeadPosition(const Position& position);

}  // namespace matas

#endif  // CORE_RULES_DEAD_POSITION_H_
