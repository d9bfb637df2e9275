#ifndef CORE_COACH_TEMPERAMENT_H_
#define CORE_COACH_TEMPERAMENT_H_

#include <cstdint>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/style.h"

namespace matas {

// The likings and blind spots of a player who is thinking about one position. They follow from the
// seed and that position alone, so a move that is overlooked stays so in every variation.
class Temperament {
 public:
  Temperament(const Style& style, const Position& position, uint64_t seed);

  // The style's, except in the opening: there every level varies, and none by much.
  int looseness() const { return looseness_; }

  // What is added to the value of a first move: from 0 to looseness() centipawns.
  int Liking(Move move) const;

  // `move` is legal in `position`, which is that of a variation and was reached by `previous`.
  bool Overlooks(const Position& position, Move move, Move previous) const;

 private:
  Style style_;
  int looseness_;
  uint64_t liking_seed_;
  uint64_t oversight_seed_;
};

}  // namespace matas

#endif  // CORE_COACH_TEMPERAMENT_H_
