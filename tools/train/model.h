#ifndef TOOLS_TRAIN_MODEL_H_
#define TOOLS_TRAIN_MODEL_H_

#include <cstdint>
#include <memory>
#include <span>

#include "core/eval/network.h"

namespace matas {

// The network in floating point; also the shape of its gradient and of Adam's moments.
struct Model : NetworkOf<float, float> {
  static constexpr float kMaxWeight = float{Network::kMaxOutputWeight} / Network::kOutputOne;

  static std::unique_ptr<Model> Initial(uint64_t seed);
  static std::unique_ptr<Model> From(const Network& network);
  void Quantize(Network& network) const;

  // Every number, and some padding.
  std::span<float> numbers() { return {reinterpret_cast<float*>(this), sizeof(Model) / 4}; }
};

}  // namespace matas

#endif  // TOOLS_TRAIN_MODEL_H_
