#ifndef TOOLS_TRAIN_NUMBERS_H_
#define TOOLS_TRAIN_NUMBERS_H_

#include <cmath>
#include <span>

#include "core/base/random.h"

namespace matas {

// All the numbers of a model in floating point, or of a part of one, with any padding.
template <typename Part>
std::span<float> Numbers(Part& part) {
  return {reinterpret_cast<float*>(&part), sizeof part / sizeof(float)};
}

// Draws each weight evenly from -`largest` to `largest`.
inline void Randomize(std::span<float> weights, float largest, Random& random) {
  for (float& weight : weights) {
    weight = largest * static_cast<float>(random.Below(2001) - 1000) / 1000;
  }
}

inline float Logistic(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace matas

#endif  // TOOLS_TRAIN_NUMBERS_H_
