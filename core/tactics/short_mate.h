#ifndef CORE_TACTICS_SHORT_MATE_H_
#define CORE_TACTICS_SHORT_MATE_H_

#include <cstdint>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/tactics/claimable_draws.h"

namespace matas {

// The longest mate that a beginner is expected to see, in moves.
inline constexpr int kShortMate = 3;

// Enough effort for nearly any position of a game.
inline constexpr int64_t kMateEffort = 10'000;

// The quickest mate in up to kShortMate moves that begins with one of the legal `first_moves`,
// played out against the longest defence; empty if there is none. Of equally quick ones it takes
// the earliest listed.
//
// Unlike the engine it prunes nothing, so it misses a mate only if that takes more than `effort`
// positions to prove, and never a mate in one.
std::vector<Move> FindShortMate(const Position& position, std::span<const Move> first_moves,
                                const ClaimableDraws& draws, int64_t effort);

}  // namespace matas

#endif  // CORE_TACTICS_SHORT_MATE_H_
