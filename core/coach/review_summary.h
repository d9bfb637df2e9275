#ifndef CORE_COACH_REVIEW_SUMMARY_H_
#define CORE_COACH_REVIEW_SUMMARY_H_

#include <array>
#include <cstddef>
#include <vector>

#include "core/board/piece.h"
#include "core/coach/move_review.h"

namespace matas {

struct PlayerSummary {
  // The mean over the moves; 100 if there are none.
  double Accuracy() const { return moves == 0 ? 100 : accuracy_sum / moves; }

  int moves = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
  double accuracy_sum = 0;
};

// Totals over consecutive moves of a game. It holds four bytes for each.
class ReviewSummary {
 public:
  static constexpr size_t kMostKeyPlies = 5;

  void Add(const MoveReview& review);

  const PlayerSummary& player(Color side) const { return players_[Index(side)]; }

  // lichess's figure for a game, which goes by the scores alone; 100 if there are no moves.
  double WeightedAccuracy(Color side) const;

  // The costliest mistakes and blunders, in the order of the game.
  std::vector<int> KeyPlies() const;

 private:
  struct TurningPoint {
    int ply;
    double loss;
  };

  std::array<PlayerSummary, kColors.size()> players_{};
  Color first_mover_ = Color::kWhite;
  std::vector<float> chances_;                // White's, before the first move and after each.
  std::vector<TurningPoint> turning_points_;  // The costliest first.
};

}  // namespace matas

#endif  // CORE_COACH_REVIEW_SUMMARY_H_
