#include "tools/train/optimizer.h"

#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

#include "tools/train/adam.h"
#include "tools/train/numbers.h"

namespace matas {

void Optimizer::Apply(Step step, Model& model, Model& gradient) {
  const std::span<float> shared = Numbers(gradient.shared_weights);
  for (int bucket = 0; bucket < Network::kKingBuckets; ++bucket) {
    const std::span<float> slopes = Numbers(gradient.bucket_weights[bucket]);
    const std::span<float> waiting = Numbers(waiting_gradients_[bucket]);
    for (size_t i = 0; i < shared.size(); ++i) {
      const float slope = std::exchange(slopes[i], 0);
      shared[i] += slope;
      waiting[i] += slope;
    }
  }

  const AdamStep usual = {.learning_rate = step.learning_rate,
                          .weight_decay = step.weight_decay,
                          .max_weight = Model::kMaxWeight,
                          .variance_renewal = 0.01F};
  shared_.Apply(usual, Numbers(model.shared_weights), shared);

  AdamStep of_bucket = usual;
  of_bucket.learning_rate /= 2;  // They have the most weights, so are the likeliest to overfit.
  of_bucket.weight_decay = step.bucket_decay;
  buckets_[turn_].Apply(of_bucket, Numbers(model.bucket_weights[turn_]),
                        Numbers(waiting_gradients_[turn_]));
  turn_ = (turn_ + 1) % Network::kKingBuckets;

  AdamStep of_marks = usual;
  of_marks.max_weight = Model::kMaxMarkWeight;
  marks_.Apply(of_marks, Numbers(model.mark_weights), Numbers(gradient.mark_weights));

  ApplyToFirstWeights(usual, step.settled_sums, model, gradient);
  second_.Apply(usual, Numbers(model.second_weights), Numbers(gradient.second_weights));
  ApplyAdam(usual, Numbers(model.vectors), Numbers(gradient.vectors), Numbers(momentum_),
            Numbers(variance_));
}

void Optimizer::ApplyToFirstWeights(AdamStep step, int settled_sums, Model& model,
                                    Model& gradient) {
  const std::span<float> weights = Numbers(model.first_weights);
  const std::span<float> slopes = Numbers(gradient.first_weights);
  std::vector<std::pair<size_t, float>> settled;
  for (size_t row = 0; row < weights.size(); row += Network::kWidth) {
    for (size_t i = row; i < row + settled_sums; ++i) {
      constexpr float kOne = Network::kFirstWeightOne;
      settled.emplace_back(i, std::round(weights[i] * kOne) / kOne);
      slopes[i] = 0;
    }
  }
  first_.Apply(step, weights, slopes);
  for (const auto& [i, weight] : settled) weights[i] = weight;
}

}  // namespace matas
