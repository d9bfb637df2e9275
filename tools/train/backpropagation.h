#ifndef TOOLS_TRAIN_BACKPROPAGATION_H_
#define TOOLS_TRAIN_BACKPROPAGATION_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/train/model.h"
#include "tools/train/sample.h"

namespace matas {

// Computes a model's loss and its gradient. The loss is the squared difference between the
// logistic functions of the model's score and the teacher's, so errors count most in level games.
class Backpropagation {
 public:
  struct Example {
    std::array<std::array<uint16_t, 32>, 2> features;  // The mover's view, then the opponent's.
    int men;
    float target;
    float output;
    float slope;  // Of the loss by the output.
  };
  struct alignas(64) Activations : std::array<Model::Row, 2> {};

  // Returns the summed loss. Adds its gradient to `gradient`, unless that is null.
  double Run(const Model& model, std::span<const Sample> samples, Model* gradient);

 private:
  std::vector<Example> examples_;
  std::vector<Activations> activations_;  // By slice, then by example.
};

// One step of AdamW, with weights kept to what the network can store. It clears `gradient`.
struct AdamStep {
  float learning_rate;
  float weight_decay;
};
void ApplyAdam(AdamStep step, Model& model, Model& gradient, Model& momentum, Model& variance);

}  // namespace matas

#endif  // TOOLS_TRAIN_BACKPROPAGATION_H_
