#ifndef CORE_OPPONENT_CHANCES_H_
#define CORE_OPPONENT_CHANCES_H_

#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/board/move.h"
#include "core/opponent/strength.h"

// From what is known of each move to the chance of playing it, in integers alone.

namespace matas::opponent {

struct CandidateMove {
  Move move;
  int logit;  // The model's.
  int loss;   // As Loss gives it.
};

// What is lost by settling for `centipawns` when `best` was to be had, in hundredths of a percent
// of winning chances. It also counts a little for each pawn, which tells moves apart in a won game.
int Loss(int best, int centipawns);

struct MoveChance {
  static constexpr int kCertain = 100'000'000;

  double percent() const { return 100.0 * chance / kCertain; }

  Move move;
  int chance;
};

// Likeliest first, with a sum of kCertain. There must be a candidate.
std::vector<MoveChance> ChancesOf(std::span<const CandidateMove> candidates,
                                  const Strength& strength);

// Draws one of `chances`, whose sum is kCertain.
Move Sample(std::span<const MoveChance> chances, Random& random);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_CHANCES_H_
