#ifndef TOOLS_TRAIN_MODEL_H_
#define TOOLS_TRAIN_MODEL_H_

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "core/eval/network.h"

namespace matas {

// The network in floating point; also the shape of its gradient and of Adam's moments.
struct Model {
  static constexpr float kMaxWeight = float{Network::kMaxOutputWeight} / Network::kOutputOne;

  struct alignas(64) Row : std::array<float, Network::kWidth> {};

  static std::unique_ptr<Model> Initial(uint64_t seed);
  static std::unique_ptr<Model> From(const Network& network);
  void Quantize(Network& network) const;

  // Every number, and some padding.
  std::span<float> numbers() { return {reinterpret_cast<float*>(this), sizeof(Model) / 4}; }

  std::array<Row, Network::kFeatures> feature_weights;
  Row hidden_bias;
  std::array<std::array<Row, 2>, Network::kBuckets> output_weights;
  std::array<float, Network::kBuckets> output_bias;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_MODEL_H_
