#ifndef TOOLS_TRAIN_BACKPROPAGATION_H_
#define TOOLS_TRAIN_BACKPROPAGATION_H_

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/eval/kernels.h"
#include "tools/train/model.h"
#include "tools/train/sample.h"

namespace matas {

// Computes a model's loss and its gradient. The loss is the squared difference between the
// logistic functions of the model's score and the teacher's, so errors count most in level games.
//
// Memory traffic sets the pace, so both passes move sixteen-bit numbers: the forward one sums the
// quantized rows as the engine does, and the backward one sums slopes rounded to bfloat16.
class Backpropagation {
 public:
  // The loss's slope by each hidden sum of one side, two to a word.
  struct alignas(64) Slopes : std::array<uint32_t, Network::kWidth / 2> {};

  // Returns the summed loss. Adds its gradient to `gradient`, unless that is null.
  double Run(const Model& model, std::span<const Sample> samples, Model* gradient);

 private:
  static constexpr int kViewsAtOnce = 1024;  // Two for each sample. Their slopes fit the cache.

  // Computes both sides' hidden sums, and notes which features the two views have.
  void Sum(const Sample& sample, int first_view, std::array<Network::Row, 2>& sums);
  // Adds each view's slopes to the gradient of its features.
  void Spread(int view_count, Model& gradient) const;

  const Kernels kernels_ = SupportedKernels().front();
  const std::unique_ptr<Network> network_ = std::make_unique<Network>();
  std::vector<Slopes> slopes_{kViewsAtOnce};
  // For each feature, the views that have it. The odd size spreads them over the cache's sets.
  std::vector<std::array<uint16_t, kViewsAtOnce + 32>> views_{Network::kFeatures};
  std::array<uint16_t, Network::kFeatures> view_counts_{};
};

}  // namespace matas

#endif  // TOOLS_TRAIN_BACKPROPAGATION_H_
