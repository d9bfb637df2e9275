#ifndef CORE_ENDINGS_THREE_MEN_H_
#define CORE_ENDINGS_THREE_MEN_H_

#include <optional>

#include "core/board/position.h"

namespace matas {

// For a position of exactly three men: the plies until the bare king is mated with best play, or
// none if it draws. Castling rights, repetition and the move count play no part.
//
// The first call for a queen, a rook or a pawn works out its table of 256 KiB by retrograde
// analysis, in some milliseconds. Any thread may call.
std::optional<int> PliesToMate(const Position& position);

}  // namespace matas

#endif  // CORE_ENDINGS_THREE_MEN_H_
