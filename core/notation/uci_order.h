#ifndef CORE_NOTATION_UCI_ORDER_H_
#define CORE_NOTATION_UCI_ORDER_H_

#include <cstdint>

#include "core/board/move.h"
#include "core/board/move_list.h"
#include "core/board/setup.h"

namespace matas {

inline constexpr int kUciKeyCount = 1 << 15;

// A number below kUciKeyCount that compares as the move's UCI does.
uint32_t UciKey(Move move, Variant variant);

MoveList SortedByUci(const MoveList& moves, Variant variant);

}  // namespace matas

#endif  // CORE_NOTATION_UCI_ORDER_H_
