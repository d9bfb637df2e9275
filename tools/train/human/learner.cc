#include "tools/train/human/learner.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace matas::opponent {
namespace {

using Model = MoveModel;

// Most moves are unlikely and teach little. An error below this is raised to it or dropped, by a
// chance that keeps its mean.
constexpr float kLeastError = 0.02F;

float Uniform(Random& random) { return static_cast<float>(random.Below(1 << 24)) / (1 << 24); }

float Dot(const FloatRow* a, const FloatRow& b) {
  float product = 0;
  DotRows(a, b, {&product, 1});
  return product;
}

float InitialRange(int row) {
  if (row < Model::kMoveRows) return 0.06F;
  if (row < Model::kSquareRows) return 0.05F;
  if (row < Model::kProjectionRows) return 0.01F;
  return row < Model::kSecondRows ? 0.08F : 0.2F;
}

}  // namespace

void TrainingState::Randomize(uint64_t seed) {
  Random random(seed);
  for (int row = 0; row < Model::kRows; ++row) {
    for (float& weight : weights[row]) weight = InitialRange(row) * (2 * Uniform(random) - 1);
  }
}

void TrainingState::Quantize(MoveModel& model) const {
  for (int row = 0; row < Model::kRows; ++row) {
    std::ranges::transform(weights[row], model.rows[row].begin(), [](float weight) {
      return static_cast<int16_t>(std::lround(weight * Model::kOne));
    });
  }
}

std::span<const float> Learner::Predict(const Features& features) {
  context_ = {};
  GatherRows(weights(Model::kPositionRows), features.position.active(), context_);
  Clip(context_);
  FloatRow projected{};
  CombineRows(weights(Model::kProjectionRows), context_, projected);

  activations_.resize(std::max(activations_.size(), features.moves.size()));
  chances_.clear();
  for (const MoveFeatures& move : features.moves) {
    auto& [first, second] = activations_[chances_.size()];
    first = projected;
    GatherRows(weights(Model::kMoveRows), move.active(), first);
    Clip(first);
    DotRows(weights(Model::kSecondRows), first, std::span(second).first(Model::kSecondWidth));
    const FloatRow& bias = *weights(Model::kSecondBiasRow);
    for (int unit = 0; unit < Model::kSecondWidth; ++unit) second[unit] += bias[unit];
    Clip(second);
    float logit =
        Dot(weights(Model::kOutputRow), second) + Dot(weights(Model::kShortcutRow), first);
    for (const uint16_t input : move.active().first(kSquareFeatures)) {
      logit += Dot(weights(Model::kSquareRows + input), context_);
    }
    chances_.push_back(logit);
  }

  const float greatest = std::ranges::max(chances_);
  float total = 0;
  for (float& chance : chances_) total += chance = std::exp(chance - greatest);
  for (float& chance : chances_) chance /= total;
  return chances_;
}

void Learner::Learn(const Features& features, int played, Random& random) {
  context_gradient_ = projected_gradient_ = {};
  for (int index = 0; index < std::ssize(chances_); ++index) {
    float error = chances_[index] - (index == played ? 1.0F : 0.0F);
    if (std::abs(error) < kLeastError) {
      if (Uniform(random) * kLeastError >= std::abs(error)) continue;
      error = std::copysign(kLeastError, error);
    }
    LearnMove(features.moves[index], activations_[index], error);
  }
  SpreadRow(projected_gradient_, context_, &gradients_[Model::kProjectionRows]);
  FloatRow gradient;
  DotRows(weights(Model::kProjectionRows), projected_gradient_, gradient);
  for (int i = 0; i < Model::kWidth; ++i) gradient[i] += context_gradient_[i];
  MaskClipped(context_, gradient);
  const std::span<const uint16_t> active = features.position.active();
  ScatterRow(gradient, active, Touch(Model::kPositionRows, active));
}

void Learner::LearnMove(const MoveFeatures& move, const Activations& activations, float error) {
  const std::span<const float> by_error(&error, 1);
  const std::span<const uint16_t> squares = move.active().first(kSquareFeatures);
  for (const uint16_t input : squares) {
    SpreadRow(context_, by_error, Touch(Model::kSquareRows, squares) + input);
    CombineRows(weights(Model::kSquareRows + input), by_error, context_gradient_);
  }
  SpreadRow(activations.second, by_error, &gradients_[Model::kOutputRow]);
  SpreadRow(activations.first, by_error, &gradients_[Model::kShortcutRow]);

  FloatRow second{};
  CombineRows(weights(Model::kOutputRow), by_error, second);
  MaskClipped(activations.second, second);
  const std::span<const float> units = std::span(second).first(Model::kSecondWidth);
  for (size_t i = 0; i < units.size(); ++i) gradients_[Model::kSecondBiasRow][i] += units[i];
  SpreadRow(activations.first, units, &gradients_[Model::kSecondRows]);

  FloatRow first{};
  CombineRows(weights(Model::kShortcutRow), by_error, first);
  CombineRows(weights(Model::kSecondRows), units, first);
  MaskClipped(activations.first, first);
  ScatterRow(first, move.active(), Touch(Model::kMoveRows, move.active()));
  for (int i = 0; i < Model::kWidth; ++i) projected_gradient_[i] += first[i];
}

FloatRow* Learner::Touch(int first_row, std::span<const uint16_t> active) {
  for (const uint16_t input : active) touched_[first_row + input] = 1;
  return &gradients_[first_row];
}

void Learner::Step(float learning_rate) {
  for (int row = 0; row < Model::kRows; ++row) {
    if (row < Model::kProjectionRows && touched_[row] == 0) continue;
    touched_[row] = 0;
    ApplyAdam(learning_rate, gradients_[row], state_.moments[row], state_.weights[row]);
  }
}

}  // namespace matas::opponent
