#ifndef CORE_TACTICS_CLAIMABLE_DRAWS_H_
#define CORE_TACTICS_CLAIMABLE_DRAWS_H_

#include <cstdint>
#include <vector>

#include "core/board/position.h"
#include "core/rules/game.h"

namespace matas {

// The draws by repetition or by the move count that lie ahead of a game. As in the search, one that
// can be claimed counts as made.
class ClaimableDraws {
 public:
  explicit ClaimableDraws(const Game& game);

  // Whether the game is drawn on reaching `position`, unless that is checkmate.
  bool Reach(const Position& position) const;

  // Whether the move count leaves time for a mate in `plies` without a capture or a pawn move.
  bool LeaveTimeFor(const Position& position, int plies) const {
    return !counts_moves_ || position.halfmove_clock() + plies <= kFiftyMovePlies;
  }

 private:
  bool counts_moves_;
  std::vector<uint64_t> seen_twice_;  // Sorted.
};

}  // namespace matas

#endif  // CORE_TACTICS_CLAIMABLE_DRAWS_H_
