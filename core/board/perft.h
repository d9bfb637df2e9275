#ifndef CORE_BOARD_PERFT_H_
#define CORE_BOARD_PERFT_H_

#include <cstdint>

#include "core/board/position.h"

namespace matas {

// The number of legal move sequences of `depth` plies: the usual proof of a move generator.
// It uses the newest instructions that the processor has.
uint64_t Perft(const Position& position, int depth);

// The same on the instructions that every supported processor has.
uint64_t PortablePerft(const Position& position, int depth);

}  // namespace matas

#endif  // CORE_BOARD_PERFT_H_
