#ifndef TOOLS_TRAIN_HUMAN_ROWS_H_
#define TOOLS_TRAIN_HUMAN_ROWS_H_

#include <array>
#include <cstdint>
#include <span>

#include "core/opponent/move_model.h"

// The trainer's inner loops, which use the widest vectors that the processor has.

namespace matas::opponent {

struct alignas(64) FloatRow : std::array<float, MoveModel::kWidth> {};

// sum += rows[i], for each active i.
void GatherRows(const FloatRow* rows, std::span<const uint16_t> active, FloatRow& sum);
// rows[i] += term, for each active i.
void ScatterRow(const FloatRow& term, std::span<const uint16_t> active, FloatRow* rows);

// products[i] = rows[i] . row
void DotRows(const FloatRow* rows, const FloatRow& row, std::span<float> products);
// sum += factors[i] * rows[i], for each i.
void CombineRows(const FloatRow* rows, std::span<const float> factors, FloatRow& sum);
// rows[i] += factors[i] * term, for each i.
void SpreadRow(const FloatRow& term, std::span<const float> factors, FloatRow* rows);

void Clip(FloatRow& sums);
// Clears the gradient of each activation that Clip held at a bound.
void MaskClipped(const FloatRow& activations, FloatRow& gradient);

// Adam's averages for a row. They move only in the steps that use the row.
struct Moments {
  static constexpr float kMeanDecay = 0.9F;
  static constexpr float kSquareDecay = 0.998F;

  FloatRow mean{};
  FloatRow square{};
  // How much of each average is made of gradients yet.
  float mean_weight = 0;
  float square_weight = 0;
};

// One step of AdamW. It clears the gradient.
void ApplyAdam(float learning_rate, FloatRow& gradient, Moments& moments, FloatRow& weights);

}  // namespace matas::opponent

#endif  // TOOLS_TRAIN_HUMAN_ROWS_H_
