#ifndef CORE_OPPONENT_MOVE_VALUES_H_
#define CORE_OPPONENT_MOVE_VALUES_H_

#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"

namespace matas::opponent {

// What the engine's network makes of a move, in centipawns for the mover.
struct MoveValue {
  Move move;
  int at_once;  // Of the position after it.
  int settled;  // Once the captures that follow have been played out.
  Move reply;   // The first of those, if any pays.
};

struct MoveValues {
  int standing;                  // Of the position itself.
  int best;                      // The greatest `settled`.
  std::vector<MoveValue> moves;  // One for each legal move.
};

// The position must have a legal move. The work for each move is small and bounded.
MoveValues ValueMoves(const Position& position);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_MOVE_VALUES_H_
