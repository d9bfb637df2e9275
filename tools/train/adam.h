#ifndef TOOLS_TRAIN_ADAM_H_
#define TOOLS_TRAIN_ADAM_H_

#include <span>

namespace matas {

struct AdamStep {
  float learning_rate;
  float weight_decay;
  float max_weight;  // Weights are kept this near zero, so that they can be quantized.
  float variance_renewal = 0.001F;
};

// One step of AdamW. It clears `gradient`. All four arrays have the same size, a multiple of 16.
void ApplyAdam(AdamStep step, std::span<float> weights, std::span<float> gradient,
               std::span<float> momentum, std::span<float> variance);

// The share of the peak learning rate when `progress`, from 0 to 1, of the training is done. The
// warm-up covers the steps in which Adam's variance is still too low.
float ScheduledShare(double progress);

}  // namespace matas

#endif  // TOOLS_TRAIN_ADAM_H_
