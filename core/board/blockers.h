#ifndef CORE_BOARD_BLOCKERS_H_
#define CORE_BOARD_BLOCKERS_H_

#include "core/board/attacks.h"
#include "core/board/board.h"

namespace matas {

// Each man, of either colour, that stands alone between `target` and a slider among `attackers`.
inline Bitboard LoneBlockers(const Board& board, Square target, Bitboard attackers) {
  const Bitboard aiming = (BishopRays(target) & board.diagonal_sliders()) |
                          (RookRays(target) & board.straight_sliders());
  Bitboard lone;
  for (const Square slider : (attackers & aiming)) {
    const Bitboard blockers = Between(slider, target) & board.occupied();
    if (!blockers.HasSeveral()) lone |= blockers;
  }
  return lone;
}

}  // namespace matas

#endif  // CORE_BOARD_BLOCKERS_H_
