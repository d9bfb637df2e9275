#include "tools/train/model.h"

#include <cmath>
#include <type_traits>

#include "core/base/random.h"

namespace matas {
namespace {

// Calls `visit(real, integer, one)` for each weight, where `one` is 1.0 as such an integer.
template <typename AnyModel, typename AnyNetwork, typename Visit>
void ForEachWeight(AnyModel& model, AnyNetwork& network, Visit visit) {
  for (int unit = 0; unit < Network::kWidth; ++unit) {
    auto& slice = model.slices[unit / Model::kSliceWidth];
    const int lane = unit % Model::kSliceWidth;
    for (int feature = 0; feature < Network::kFeatures; ++feature) {
      visit(slice.feature_weights[feature][lane], network.feature_weights[feature][unit],
            Network::kHiddenOne);
    }
    visit(slice.hidden_bias[lane], network.hidden_bias[unit], Network::kHiddenOne);
    for (int bucket = 0; bucket < Network::kBuckets; ++bucket) {
      for (const int side : {0, 1}) {
        visit(slice.output_weights[bucket][side][lane], network.output_weights[bucket][side][unit],
              Network::kOutputOne);
      }
    }
  }
  for (int bucket = 0; bucket < Network::kBuckets; ++bucket) {
    visit(model.output_bias[bucket], network.output_bias[bucket],
          Network::kHiddenOne * Network::kOutputOne);
  }
}

}  // namespace

std::unique_ptr<Model> Model::Initial(uint64_t seed) {
  Random random(seed);
  const auto fill = [&random](Row& row, float bound) {
    for (float& weight : row) weight = bound * static_cast<float>(random.Below(2001) - 1000) / 1000;
  };
  auto model = std::make_unique<Model>();
  for (Slice& slice : model->slices) {
    for (Row& row : slice.feature_weights) fill(row, 0.06F);
    slice.hidden_bias.fill(0.1F);
    for (Row& row : slice.output_weights[0]) fill(row, 0.06F);
    slice.output_weights.fill(slice.output_weights[0]);
  }
  return model;
}

std::unique_ptr<Model> Model::From(const Network& network) {
  auto model = std::make_unique<Model>();
  ForEachWeight(*model, network, [](float& real, int integer, int one) {
    real = static_cast<float>(integer) / static_cast<float>(one);
  });
  return model;
}

std::unique_ptr<Network> Model::Quantized() const {
  auto network = std::make_unique<Network>();
  ForEachWeight(*this, *network, []<typename Integer>(float real, Integer& integer, int one) {
    integer = static_cast<Integer>(std::lround(real * static_cast<float>(one)));
  });
  return network;
}

}  // namespace matas
