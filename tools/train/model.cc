#include "tools/train/model.h"

#include <cmath>

#include "core/base/random.h"

namespace matas {
namespace {

// Calls `visit(real, integer, one)` for each weight, where `one` is 1.0 as such an integer.
template <typename AnyModel, typename AnyNetwork, typename Visit>
void ForEachWeight(AnyModel& model, AnyNetwork& network, Visit visit) {
  const auto visit_all = [&](auto& reals, auto& integers, float one) {
    for (size_t i = 0; i < reals.size(); ++i) visit(reals[i], integers[i], one);
  };
  for (int feature = 0; feature < Network::kFeatures; ++feature) {
    visit_all(model.feature_weights[feature], network.feature_weights[feature],
              Network::kHiddenOne);
  }
  visit_all(model.hidden_bias, network.hidden_bias, Network::kHiddenOne);
  for (int bucket = 0; bucket < Network::kBuckets; ++bucket) {
    for (const int side : {0, 1}) {
      visit_all(model.output_weights[bucket][side], network.output_weights[bucket][side],
                Network::kOutputOne);
    }
  }
  visit_all(model.output_bias, network.output_bias, Network::kHiddenOne * Network::kOutputOne);
}

}  // namespace

std::unique_ptr<Model> Model::Initial(uint64_t seed) {
  Random random(seed);
  const auto fill = [&random](Row& row) {
    for (float& weight : row) weight = 0.06F * static_cast<float>(random.Below(2001) - 1000) / 1000;
  };
  auto model = std::make_unique<Model>();
  for (Row& row : model->feature_weights) fill(row);
  model->hidden_bias.fill(0.1F);
  for (Row& row : model->output_weights[0]) fill(row);
  model->output_weights.fill(model->output_weights[0]);
  return model;
}

std::unique_ptr<Model> Model::From(const Network& network) {
  auto model = std::make_unique<Model>();
  ForEachWeight(*model, network, [](float& real, int integer, float one) {
    real = static_cast<float>(integer) / one;
  });
  return model;
}

void Model::Quantize(Network& network) const {
  // This runs at every step, and unlike std::lround it compiles to vector instructions.
  ForEachWeight(*this, network, []<typename Integer>(float real, Integer& integer, float one) {
    integer = static_cast<Integer>(real * one + std::copysign(0.5F, real));
  });
}

}  // namespace matas
