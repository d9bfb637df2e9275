#ifndef TOOLS_TRAIN_GRADIENT_KERNELS_H_
#define TOOLS_TRAIN_GRADIENT_KERNELS_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/train/model.h"

// The inner loops of backpropagation, in the processor's best vector instructions. A slope is the
// loss's derivative by a value.
namespace matas {

// One sample's way through the network.
struct Pass {
  std::array<Network::Row, 2> sums;
  std::vector<int> marks;  // From Network::MarkFeature.
  Model::FirstUnits first;
  Model::FirstUnits first_slopes;
  Model::SecondUnits second;
};

// The slopes of one side's sums, as bfloat16 and two to a word. The padding spreads an array of
// these over the cache.
struct alignas(64) Slopes : std::array<uint32_t, Network::kWidth / 2 + 16> {};

// Adds the weights of a pass's marks to one side's sums.
void AddMarkRows(const Network& network, Viewpoint view, std::span<const int> marks,
                 Network::Row& sums);

// Sets `pass.second`, and returns the output.
float ForwardFromFirstLayer(const Model& model, int head, Pass& pass);

// These add to `gradient` on their way. The first sets `pass.first_slopes`.
void BackToFirstLayer(const Model& model, int head, float output_slope, Pass& pass,
                      Model& gradient);
// Writes two `slopes` for each pass.
void BackToSums(const Model& model, int head, std::span<const Pass> passes, Slopes* slopes,
                Model& gradient);
void AddSlopes(const Slopes* slopes, std::span<const uint16_t> views, Model::Row& gradient);
void AddMarkSlopes(const Slopes& slopes, Viewpoint view, std::span<const int> marks,
                   Model::MarkFeatures& gradient);

}  // namespace matas

#endif  // TOOLS_TRAIN_GRADIENT_KERNELS_H_
