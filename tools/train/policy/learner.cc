#include "tools/train/policy/learner.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "tools/train/adam.h"
#include "tools/train/numbers.h"

namespace matas::policy {
namespace {

constexpr float kLearningRate = 0.002F;
constexpr float kWeightDecay = 0.12F;
constexpr float kMaxWeight = float{Policy::kMaxWeight} / Policy::kOne;
constexpr float kHiddenBias = float{Policy::kHiddenBias} / Policy::kOne;
// A circumstance can move the log-odds far, and should do so before the rows try to.
constexpr float kCircumstanceScale = 8;

template <typename Row>
void Add(const Row& row, Row& sum) {
  for (size_t i = 0; i < row.size(); ++i) sum[i] += row[i];
}

}  // namespace

Learner::Learner() {
  Random random(/*seed=*/1);
  Randomize(Numbers(weights_->rows), 0.05F, random);
}

Learner::Guess Learner::Predict(const Example& example) const {
  Guess guess{.hidden = {}, .move = weights_->any_move, .chance = 0};
  for (const uint16_t row : example.node_rows()) Add(weights_->rows[row], guess.hidden);
  for (float& unit : guess.hidden) unit = std::clamp(unit + kHiddenBias, 0.0F, 1.0F);
  for (const uint16_t row : example.move_rows) Add(weights_->rows[row], guess.move);
  const float log_odds =
      std::transform_reduce(guess.hidden.begin(), guess.hidden.end(), guess.move.begin(), 0.0F) +
      kCircumstanceScale * weights_->circumstances[example.circumstance] +
      weights_->history * example.history;
  guess.chance = Logistic(log_odds);
  return guess;
}

float Learner::Loss(const Example& example) const {
  const float chance = Predict(example).chance;
  return -std::log(std::max(example.raised_alpha ? chance : 1 - chance, 1e-7F));
}

void Learner::Learn(const Example& example) {
  const Guess guess = Predict(example);
  const float error = guess.chance - (example.raised_alpha ? 1.0F : 0.0F);
  gradient_->circumstances[example.circumstance] += error;
  gradient_->history += error * example.history;

  Row by_move;
  Row by_node;
  for (int i = 0; i < Policy::kWidth; ++i) {
    by_move[i] = error * guess.hidden[i];
    by_node[i] = guess.hidden[i] * (1 - guess.hidden[i]) > 0 ? error * guess.move[i] : 0;
  }
  Add(by_move, gradient_->any_move);
  for (const uint16_t row : example.move_rows) Add(by_move, gradient_->rows[row]);
  for (const uint16_t row : example.node_rows()) Add(by_node, gradient_->rows[row]);
}

void Learner::Step(double progress) {
  ApplyAdam({.learning_rate = kLearningRate * ScheduledShare(progress),
             .weight_decay = kWeightDecay,
             .max_weight = kMaxWeight},
            Numbers(*weights_), Numbers(*gradient_), Numbers(*momentum_), Numbers(*variance_));
}

std::unique_ptr<Policy> Learner::Quantize() const {
  auto policy = std::make_unique<Policy>();
  for (int row = 0; row < Features::kRows; ++row) {
    std::ranges::transform(weights_->rows[row], policy->rows[row].begin(), [](float weight) {
      return static_cast<int16_t>(std::lround(weight * Policy::kOne));
    });
  }
  return policy;
}

}  // namespace matas::policy
