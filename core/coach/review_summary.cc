#include "core/coach/review_summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "core/coach/comparison.h"
#include "core/coach/scores.h"

namespace matas {
namespace {

double StandardDeviation(std::span<const float> values) {
  const double count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const float value : values) squares += (value - mean) * (value - mean);
  return std::sqrt(squares / count);
}

}  // namespace

void ReviewSummary::Add(const MoveReview& review) {
  const Color mover = review.position.turn();
  PlayerSummary& player = players_[Index(mover)];
  ++player.moves;
  player.accuracy_sum += review.Accuracy();
  if (review.judgement == Judgement::kInaccuracy) ++player.inaccuracies;
  if (review.judgement == Judgement::kMistake) ++player.mistakes;
  if (review.judgement == Judgement::kBlunder) ++player.blunders;

  const auto record = [&](Score score) {
    chances_.push_back(
        static_cast<float>(CappedWinPercent(mover == Color::kWhite ? score : -score)));
  };
  if (chances_.empty()) {
    first_mover_ = mover;
    record(review.before);
  }
  record(review.after);

  if (review.judgement < Judgement::kMistake) return;
  turning_points_.push_back({review.ply, review.loss});
  std::ranges::stable_sort(turning_points_, std::ranges::greater(), &TurningPoint::loss);
  if (turning_points_.size() > kMostKeyPlies) turning_points_.pop_back();
}

// Half is a mean in which a move weighs as much as the chances swing around it, and half is the
// harmonic mean. Each move gets a point for the engine's uncertainty.
double ReviewSummary::WeightedAccuracy(Color side) const {
  if (player(side).moves == 0) return 100;
  const int plies = static_cast<int>(chances_.size()) - 1;
  const int width = std::clamp(plies / 10, 2, 8);
  double weighted = 0;
  double weights = 0;
  double reciprocals = 0;
  for (int ply = side == first_mover_ ? 0 : 1; ply < plies; ply += 2) {
    const double loss = (chances_[ply] - chances_[ply + 1]) * (side == Color::kWhite ? 1 : -1);
    const double accuracy = std::min(AccuracyOfLoss(loss) + 1, 100.0);
    const std::span<const float> window =
        std::span(chances_).subspan(std::max(ply + 2 - width, 0), width);
    const double weight = std::clamp(StandardDeviation(window), 0.5, 12.0);
    weighted += weight * accuracy;
    weights += weight;
    reciprocals += 1 / accuracy;
  }
  return (weighted / weights + player(side).moves / reciprocals) / 2;
}

std::vector<int> ReviewSummary::KeyPlies() const {
  std::vector<int> plies;
  plies.reserve(turning_points_.size());
  for (const TurningPoint& point : turning_points_) plies.push_back(point.ply);
  std::ranges::sort(plies);
  return plies;
}

}  // namespace matas
