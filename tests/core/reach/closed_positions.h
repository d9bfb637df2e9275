#ifndef TESTS_CORE_REACH_CLOSED_POSITIONS_H_
#define TESTS_CORE_REACH_CLOSED_POSITIONS_H_

#include <vector>

#include "core/base/random.h"
#include "core/board/position.h"

namespace matas {

// A wall of pawns, often with a flaw, and a few men around it: where proofs are nearly right.
Position RandomClosedPosition(Random& random);

// The positions that can follow `root`, itself included, nearest first, by brute force. There are
// fewer than `limit` only if they are all there.
std::vector<Position> Continuations(const Position& root, int limit);

}  // namespace matas

#endif  // TESTS_CORE_REACH_CLOSED_POSITIONS_H_
