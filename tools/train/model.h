#ifndef TOOLS_TRAIN_MODEL_H_
#define TOOLS_TRAIN_MODEL_H_

#include <array>
#include <cstdint>
#include <memory>

#include "core/eval/network.h"

namespace matas {

// The network in floating point; also the shape of its gradient.
struct Model {
  // A weight of the first layer then fits eight bits.
  static constexpr float kMaxWeight = 1.9F;
  static constexpr float kMaxMarkWeight = 127.0F / Network::kMarkOne;
  static constexpr int kFineness = 16;  // Steps of a remainder in one step of a first weight.

  struct alignas(64) Row : std::array<float, Network::kWidth> {};
  struct alignas(64) MarkRow : std::array<float, Network::kMarkWidth> {};
  using MarkFeatures = std::array<MarkRow, Network::kMarkFeatures>;
  using Features = std::array<Row, Network::kFeatures>;
  using FirstUnits = std::array<float, Network::kFirstWidth>;
  struct alignas(64) SecondUnits : std::array<float, Network::kSecondWidth> {};
  template <typename Part>
  using ByHead = std::array<Part, Network::kHeads>;

  static std::unique_ptr<Model> Initial(uint64_t seed);
  static std::unique_ptr<Model> From(const Network& network);
  void Quantize(Network& network) const;
  // Sets only the heads' first weights: to what rounding takes from them, times kFineness.
  void QuantizeRemainders(ByHead<Network::Head>& heads) const;

  // A feature's weights are the sum of these two, so that what one bucket learns serves them all.
  Features shared_weights;
  std::array<Features, Network::kKingBuckets> bucket_weights;
  MarkFeatures mark_weights;
  // For each unit of the first layer: its weights of the two sides' sums, and the next layer's
  // weights of it and of its square.
  ByHead<std::array<std::array<Row, 2>, Network::kFirstWidth>> first_weights;
  ByHead<std::array<std::array<SecondUnits, 2>, Network::kFirstWidth>> second_weights;

  struct Vectors {
    Row bias;
    ByHead<FirstUnits> first_bias;
    ByHead<SecondUnits> second_bias;
    ByHead<SecondUnits> output_weights;
  } vectors;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_MODEL_H_
