#ifndef TOOLS_TRAIN_OPENINGS_H_
#define TOOLS_TRAIN_OPENINGS_H_

#include "core/base/random.h"
#include "core/board/position.h"

namespace matas {

// Where a training game starts: mostly near the standard array, and otherwise in Chess960, with
// men missing, or in a made-up endgame.
Position RandomOpening(Random& random);

// The position after up to `plies` random moves; fewer if the moves run out.
Position AfterRandomMoves(Position position, int plies, Random& random);

}  // namespace matas

#endif  // TOOLS_TRAIN_OPENINGS_H_
