#include "tools/train/soap.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

constexpr int kRows = 16;
constexpr int kColumns = 32;
constexpr int kDescentSteps = 400;

// The mean squared distance from the bottom of a bowl after `apply` has descended it. The bowl is
// far steeper along the mean of each row and of each column, which no single weight shows.
template <typename Apply>
float DistanceLeft(Apply apply) {
  Random random(1);
  std::vector<float> weights(size_t{kRows} * kColumns);
  for (float& weight : weights) weight = static_cast<float>(random.Below(201)) / 100 - 1;
  for (int step = 0; step < kDescentSteps; ++step) {
    std::vector<float> rows(kRows);
    std::vector<float> columns(kColumns);
    for (size_t i = 0; i < weights.size(); ++i) {
      rows[i / kColumns] += weights[i];
      columns[i % kColumns] += weights[i];
    }
    std::vector<float> gradient = weights;
    for (size_t i = 0; i < weights.size(); ++i) {
      gradient[i] += 100 * (rows[i / kColumns] + columns[i % kColumns]);
    }
    apply(AdamStep{.learning_rate = 0.1F * static_cast<float>(kDescentSteps - step) / kDescentSteps,
                   .weight_decay = 0,
                   .max_weight = 2,
                   .variance_renewal = 0.01F},
          weights, gradient);
    EXPECT_EQ(std::ranges::count(gradient, 0.0F), std::ssize(gradient));
  }
  return std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0F) /
         static_cast<float>(weights.size());
}

TEST(Soap, DescendsASkewedBowlThatStallsAdam) {
  std::vector<float> momentum(size_t{kRows} * kColumns);
  std::vector<float> variance(momentum.size());
  EXPECT_GT(DistanceLeft([&](AdamStep step, std::span<float> weights, std::span<float> gradient) {
              ApplyAdam(step, weights, gradient, momentum, variance);
            }),
            0.05);
  for (Soap soap : {Soap({kRows, kColumns}), Soap({kRows / 4, 4, kColumns})}) {
    EXPECT_LT(DistanceLeft([&](AdamStep step, std::span<float> weights, std::span<float> gradient) {
                soap.Apply(step, weights, gradient);
              }),
              0.01);
  }
}

}  // namespace
}  // namespace matas
