#ifndef TOOLS_TRAIN_HUMAN_LEARNER_H_
#define TOOLS_TRAIN_HUMAN_LEARNER_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/board/move.h"
#include "core/opponent/features.h"
#include "core/opponent/move_model.h"
#include "tools/train/human/rows.h"

namespace matas::opponent {

// A MoveModel in floating point, with its optimiser's state. A checkpoint is its bytes.
struct TrainingState {
  void Randomize(uint64_t seed);
  void Quantize(MoveModel& model) const;

  MoveModel::Header header;
  int64_t turns_done = 0;
  std::array<FloatRow, MoveModel::kRows> weights;
  std::array<Moments, MoveModel::kRows> moments;
};

// Minimises the cross-entropy of the moves that people played.
class Learner {
 public:
  // `state` must outlive this.
  explicit Learner(TrainingState& state) : state_(state) {}

  // Each move's chance, in the order of `features.moves`. Valid until the next call.
  std::span<const float> Predict(const Features& features);
  // Adds the gradient for the features that Predict was last given; `played` is an index.
  void Learn(const Features& features, int played, Random& random);
  // Applies the gradients added since the last step.
  void Step(float learning_rate);

 private:
  struct Activations {
    FloatRow first;
    FloatRow second;
  };

  void LearnMove(const MoveFeatures& move, const Activations& activations, float error);
  const FloatRow* weights(int row) const { return &state_.weights[row]; }
  // The gradients of a part's rows, with the `active` ones marked for the next step.
  FloatRow* Touch(int first_row, std::span<const uint16_t> active);

  TrainingState& state_;
  std::vector<FloatRow> gradients_ = std::vector<FloatRow>(MoveModel::kRows);
  std::vector<uint8_t> touched_ = std::vector<uint8_t>(MoveModel::kRows);

  FloatRow context_{};
  FloatRow context_gradient_{};
  FloatRow projected_gradient_{};
  std::vector<Activations> activations_;
  std::vector<float> chances_;
};

}  // namespace matas::opponent

#endif  // TOOLS_TRAIN_HUMAN_LEARNER_H_
