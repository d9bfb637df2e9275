#ifndef TOOLS_TRAIN_BACKPROPAGATION_H_
#define TOOLS_TRAIN_BACKPROPAGATION_H_

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/eval/kernels.h"
#include "tools/train/gradient_kernels.h"
#include "tools/train/model.h"
#include "tools/train/sample.h"

namespace matas {

// Computes a model's loss and its gradient. The loss is the squared difference between the
// logistic functions of the model's score and the teacher's, so errors count most in level games.
//
// Memory traffic sets the pace, so both passes move small numbers: the forward one runs the wide
// layers in integers, as the engine does, and the backward one sums slopes rounded to bfloat16.
class Backpropagation {
 public:
  struct Loss {
    void operator+=(Loss other) {
      own += other.own;
      sibling += other.sibling;
    }

    double own = 0;
    // Of the differences between the errors of siblings that come one after the other. Most of what
    // the network cannot know is the same for both, so this says more about the men that differ.
    double sibling = 0;
  };

  explicit Backpropagation(float sibling_weight) : sibling_weight_(sibling_weight) {}

  // Adds the gradient of the weighted sum of the losses to `gradient`, unless that is null. That of
  // the shared weights is left out, since it is the sum of the buckets'.
  Loss Run(const Model& model, std::span<const Sample> samples, Model* gradient);

 private:
  static constexpr int kViewsAtOnce = 512;  // Two for each sample. Their slopes fit the cache.
  static constexpr int kPassesAtOnce = 48;

  // These two take samples that have the same buckets, and then also the same head.
  Loss RunBuckets(const Model& model, std::span<const Sample> samples, Model* gradient);
  Loss RunHead(const Model& model, std::span<const Sample> samples, int first_view,
               Model* gradient);
  // Returns the output, and notes which features the sample's two views have.
  float Forward(const Model& model, const Sample& sample, int first_view, Pass& pass);
  // Adds each view's slopes to the gradient of its features.
  void Spread(std::array<int, 2> buckets, Model& gradient) const;

  const float sibling_weight_;
  const Kernels kernels_ = SupportedKernels().front();
  const std::unique_ptr<Network> network_ = std::make_unique<Network>();
  // Without these, a first weight that crosses from one integer to the next jolts every output.
  Model::ByHead<Network::Head> remainders_{};
  std::vector<Pass> passes_{kPassesAtOnce};
  std::vector<Slopes> slopes_{kViewsAtOnce};
  // For each side and feature, the views that have it. The padding spreads them over the cache.
  std::vector<std::array<uint16_t, kViewsAtOnce / 2 + 32>> views_{size_t{2} * Network::kFeatures};
  std::array<uint16_t, size_t{2} * Network::kFeatures> view_counts_{};
};

}  // namespace matas

#endif  // TOOLS_TRAIN_BACKPROPAGATION_H_
