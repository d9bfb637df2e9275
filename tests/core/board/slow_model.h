#ifndef TESTS_CORE_BOARD_SLOW_MODEL_H_
#define TESTS_CORE_BOARD_SLOW_MODEL_H_

#include <vector>

#include "core/board/move.h"
#include "core/board/setup.h"

namespace matas {

// The legal moves, found square by square as the Laws describe them, with no bitboards or tables.
std::vector<Move> SlowLegalMoves(const Setup& setup);

}  // namespace matas

#endif  // TESTS_CORE_BOARD_SLOW_MODEL_H_
