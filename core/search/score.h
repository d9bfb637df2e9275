#ifndef CORE_SEARCH_SCORE_H_
#define CORE_SEARCH_SCORE_H_

#include <algorithm>
#include <cmath>
#include <compare>

#include "core/eval/network_evaluator.h"

namespace matas {

// Inside the search a value is an int: a flattened evaluation (see margins.h), or kMate less the
// plies from the root to mate. A Score holds the evaluation on the scale that players see.
inline constexpr int kMaxPly = 128;
inline constexpr int kMate = 32'000;
inline constexpr int kInfinity = kMate + 1;
inline constexpr int kNoValue = kMate + 2;
inline constexpr int kMaxEvaluation = 20'000;

constexpr bool IsWin(int value) { return value > kMaxEvaluation; }
constexpr bool IsLoss(int value) { return value < -kMaxEvaluation; }
constexpr bool IsDecisive(int value) { return IsWin(value) || IsLoss(value); }
constexpr int Clamped(int evaluation) {
  return std::clamp(evaluation, -kMaxEvaluation, kMaxEvaluation);
}

// How good a position is for one side. A greater score is better for it.
class Score {
 public:
  explicit constexpr Score(int value) : value_(value) {}
  // For an evaluation in full, on the engine's own scale.
  static constexpr Score OfEvaluation(int evaluation) {
    const int small = std::clamp(evaluation, -kKnee, kKnee);
    return Score(small * kSmallLeadSlope / kSlopeUnit +
                 (evaluation - small) * kLargeLeadSlope / kSlopeUnit);
  }
  // The score of the side that has been mated.
  static constexpr Score Checkmated() { return Score(-kMate); }

  constexpr bool is_mate() const { return IsDecisive(value_); }
  constexpr bool is_win() const { return IsWin(value_); }
  constexpr int centipawns() const { return value_ / kUnitsPerCentipawn; }
  // On the engine's own scale, where a man still counts in full once a game is won.
  constexpr int engine_centipawns() const {
    const int small = std::clamp(value_, OfEvaluation(-kKnee).value_, OfEvaluation(kKnee).value_);
    return (small * kSlopeUnit / kSmallLeadSlope +
            (value_ - small) * kSlopeUnit / kLargeLeadSlope) /
           kUnitsPerCentipawn;
  }
  constexpr int plies_to_mate() const { return kMate - (value_ > 0 ? value_ : -value_); }
  // The winner's moves until mate; negative if this side is the one mated.
  constexpr int mate_in() const { return (plies_to_mate() + 1) / 2 * (value_ > 0 ? 1 : -1); }

  // The expected share of the point, from 0 to 100, on the scale that lichess uses.
  double WinPercent() const {
    if (is_mate()) return value_ > 0 ? 100 : 0;
    return 100 / (1 + std::exp(-0.00368208 * centipawns()));
  }

  // The other side's score.
  constexpr Score operator-() const { return Score(-value_); }
  friend constexpr auto operator<=>(Score, Score) = default;

 private:
  // Beside lichess's analysis, the engine understates a lead up to the knee and overstates the
  // rest.
  static constexpr int kKnee = 420 * kUnitsPerCentipawn;
  static constexpr int kSlopeUnit = 30;
  static constexpr int kSmallLeadSlope = 35;
  static constexpr int kLargeLeadSlope = 12;

  int value_;
};

}  // namespace matas

#endif  // CORE_SEARCH_SCORE_H_
