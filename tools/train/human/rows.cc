#include "tools/train/human/rows.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

// The loops are plain, and the compiler builds each for three instruction sets.
#define MATAS_VECTORIZED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]

namespace matas::opponent {
namespace {

constexpr int kWidth = MoveModel::kWidth;
constexpr float kMaxActivation = MoveModel::kMaxActivation;
constexpr float kMaxWeight = MoveModel::kMaxWeight;
constexpr float kWeightDecay = 0.03F;
constexpr float kEpsilon = 1e-4F;  // Gradients are summed over a batch, not averaged.

}  // namespace

// The local copies tell the compiler that nothing overlaps them, so they stay in registers.

MATAS_VECTORIZED void GatherRows(const FloatRow* rows, std::span<const uint16_t> active,
                                 FloatRow& sum) {
  FloatRow total = sum;
  for (const uint16_t row : active) {
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) total[i] += rows[row][i];
  }
  sum = total;
}

MATAS_VECTORIZED void ScatterRow(const FloatRow& term, std::span<const uint16_t> active,
                                 FloatRow* rows) {
  const FloatRow copy = term;
  for (const uint16_t row : active) {
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) rows[row][i] += copy[i];
  }
}

MATAS_VECTORIZED void DotRows(const FloatRow* rows, const FloatRow& row,
                              std::span<float> products) {
  const FloatRow copy = row;
  for (size_t index = 0; index < products.size(); ++index) {
    float sum = 0;
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) sum += rows[index][i] * copy[i];
    products[index] = sum;
  }
}

MATAS_VECTORIZED void CombineRows(const FloatRow* rows, std::span<const float> factors,
                                  FloatRow& sum) {
  FloatRow total = sum;
  for (size_t index = 0; index < factors.size(); ++index) {
    const float factor = factors[index];
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) total[i] += factor * rows[index][i];
  }
  sum = total;
}

MATAS_VECTORIZED void SpreadRow(const FloatRow& term, std::span<const float> factors,
                                FloatRow* rows) {
  const FloatRow copy = term;
  for (size_t index = 0; index < factors.size(); ++index) {
    const float factor = factors[index];
    if (factor == 0) continue;
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) rows[index][i] += factor * copy[i];
  }
}

MATAS_VECTORIZED void Clip(FloatRow& sums) {
  for (float& sum : sums) sum = std::min(std::max(sum, 0.0F), kMaxActivation);
}

MATAS_VECTORIZED void MaskClipped(const FloatRow& activations, FloatRow& gradient) {
  for (int i = 0; i < kWidth; ++i) {
    gradient[i] = activations[i] > 0 && activations[i] < kMaxActivation ? gradient[i] : 0;
  }
}

MATAS_VECTORIZED void ApplyAdam(float learning_rate, FloatRow& gradient, Moments& moments,
                                FloatRow& weights) {
  const auto blend = [](float& average, float decay, float value) {
    average = decay * average + (1 - decay) * value;
  };
  blend(moments.mean_weight, Moments::kMeanDecay, 1);
  blend(moments.square_weight, Moments::kSquareDecay, 1);
  const float step = learning_rate * std::sqrt(moments.square_weight) / moments.mean_weight;
  const float kept = 1 - learning_rate * kWeightDecay;
  for (int i = 0; i < kWidth; ++i) {
    blend(moments.mean[i], Moments::kMeanDecay, gradient[i]);
    blend(moments.square[i], Moments::kSquareDecay, gradient[i] * gradient[i]);
    const float change =
        step * moments.mean[i] / std::sqrt(moments.square[i] + kEpsilon * kEpsilon);
    weights[i] = std::min(std::max(kept * weights[i] - change, -kMaxWeight), kMaxWeight);
    gradient[i] = 0;
  }
}

}  // namespace matas::opponent
