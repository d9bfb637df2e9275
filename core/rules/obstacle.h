#ifndef CORE_RULES_OBSTACLE_H_
#define CORE_RULES_OBSTACLE_H_

#include <optional>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/notation/read_move.h"
#include "core/rules/rejection.h"

namespace matas {

// The square must be occupied.
inline PlacedPiece PieceOn(const Position& position, Square square) {
  return {position.RoleAt(square), square};
}

// What stops the piece on `from`, which belongs to the side to move, from going to `to` (FIDE 3.1
// to 3.7 and 3.9). Promotion is not considered. `last_move` is Move::None() if it is not known.
std::optional<Rejection> FindObstacle(const Position& position, Square from, Square to,
                                      Move last_move);

// What stops castling (FIDE 3.8.2).
std::optional<Rejection> FindObstacle(const Position& position, const CastlingAttempt& attempt);

}  // namespace matas

#endif  // CORE_RULES_OBSTACLE_H_
