#include "tools/train/model.h"

#include <cmath>
#include <cstddef>

#include "core/base/random.h"
#include "tools/train/numbers.h"

namespace matas {
namespace {

// Unlike std::lround, this compiles to vector instructions.
int Rounded(float real) { return static_cast<int>(real + std::copysign(0.5F, real)); }

// Calls `visit(real, integer)` for each weight of a head's first layer.
template <typename Reals, typename AnyHead, typename Visit>
void ForEachFirstWeight(Reals& reals, AnyHead& head, Visit visit) {
  for (int unit = 0; unit < Network::kFirstWidth; ++unit) {
    for (int side = 0; side < 2; ++side) {
      for (int sum = 0; sum < Network::kWidth; ++sum) {
        visit(reals[unit][side][sum], head.first_weights[unit][Network::InputIndex(side, sum)]);
      }
    }
  }
}

// Calls `visit(real, integer, one)` for each number but the buckets' weights, where `one` is 1.0
// as such an integer.
template <typename AnyModel, typename AnyNetwork, typename Visit>
void ForEachOtherNumber(AnyModel& model, AnyNetwork& network, Visit visit) {
  const auto visit_all = [&](auto& reals, auto& integers, float one) {
    for (size_t i = 0; i < reals.size(); ++i) visit(reals[i], integers[i], one);
  };
  for (int feature = 0; feature < Network::kMarkFeatures; ++feature) {
    visit_all(model.mark_weights[feature], network.mark_weights[feature], Network::kMarkOne);
  }
  auto& vectors = model.vectors;
  visit_all(vectors.bias, network.bias, Network::kSumOne);
  for (int i = 0; i < Network::kHeads; ++i) {
    auto& head = network.heads[i];
    ForEachFirstWeight(model.first_weights[i], head, [&](auto& real, auto& integer) {
      visit(real, integer, Network::kFirstWeightOne);
    });
    for (int unit = 0; unit < Network::kFirstWidth; ++unit) {
      for (int input = 0; input < 2 * Network::kSecondWidth; ++input) {
        visit(model.second_weights[i][unit][input % 2][input / 2], head.second_weights[unit][input],
              Network::kWeightOne);
      }
    }
    visit_all(vectors.first_bias[i], head.first_bias, Network::kUnitOne);
    visit_all(vectors.second_bias[i], head.second_bias, Network::kUnitOne * Network::kWeightOne);
    visit_all(vectors.output_weights[i], head.output_weights, Network::kWeightOne);
  }
}

}  // namespace

std::unique_ptr<Model> Model::Initial(uint64_t seed) {
  Random random(seed);
  const auto fill_alike = [&](auto& heads, float largest) {
    Randomize(Numbers(heads[0]), largest, random);
    heads.fill(heads[0]);
  };
  auto model = std::make_unique<Model>();
  Randomize(Numbers(model->shared_weights), 0.06F, random);
  model->vectors.bias.fill(0.1F);
  fill_alike(model->first_weights, 0.05F);
  fill_alike(model->second_weights, 0.3F);
  fill_alike(model->vectors.output_weights, 0.2F);
  return model;
}

std::unique_ptr<Model> Model::From(const Network& network) {
  auto model = std::make_unique<Model>();
  for (int feature = 0; feature < Network::kFeatures; ++feature) {
    for (int unit = 0; unit < Network::kWidth; ++unit) {
      const auto weight = [&](int bucket) {
        return static_cast<float>(network.feature_weights[bucket][feature][unit]) /
               Network::kSumOne;
      };
      float& mean = model->shared_weights[feature][unit];
      for (int i = 0; i < Network::kKingBuckets; ++i) mean += weight(i) / Network::kKingBuckets;
      for (int i = 0; i < Network::kKingBuckets; ++i) {
        model->bucket_weights[i][feature][unit] = weight(i) - mean;
      }
    }
  }
  ForEachOtherNumber(*model, network, [](float& real, int integer, float one) {
    real = static_cast<float>(integer) / one;
  });
  return model;
}

void Model::Quantize(Network& network) const {
  for (int bucket = 0; bucket < Network::kKingBuckets; ++bucket) {
    for (int feature = 0; feature < Network::kFeatures; ++feature) {
      for (int unit = 0; unit < Network::kWidth; ++unit) {
        const float weight = shared_weights[feature][unit] + bucket_weights[bucket][feature][unit];
        network.feature_weights[bucket][feature][unit] =
            static_cast<int16_t>(Rounded(weight * Network::kSumOne));
      }
    }
  }
  ForEachOtherNumber(*this, network, []<typename Integer>(float real, Integer& integer, float one) {
    integer = static_cast<Integer>(Rounded(real * one));
  });
}

void Model::QuantizeRemainders(ByHead<Network::Head>& heads) const {
  for (int i = 0; i < Network::kHeads; ++i) {
    ForEachFirstWeight(first_weights[i], heads[i], [](float real, int8_t& remainder) {
      const float weight = real * Network::kFirstWeightOne;
      remainder = static_cast<int8_t>(Rounded(weight * kFineness) - Rounded(weight) * kFineness);
    });
  }
}

}  // namespace matas
