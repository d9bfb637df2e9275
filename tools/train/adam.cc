#include "tools/train/adam.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/train/adam.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> kTag;
constexpr int kLanes = hn::MaxLanes(kTag);
using Vector = hn::Vec<decltype(kTag)>;

void Adam(AdamStep step, std::span<float> weights, float* gradient, float* momentum,
          float* variance) {
  const auto all = [](float value) HWY_ATTR { return hn::Set(kTag, value); };
  for (size_t i = 0; i < weights.size(); i += kLanes) {
    // The tiny terms keep the moments of features that never occur from becoming subnormal.
    const Vector slope = hn::LoadU(kTag, gradient + i) + all(1e-15F);
    const Vector mean = all(0.9F) * hn::LoadU(kTag, momentum + i) + all(0.1F) * slope;
    const Vector square = all(1 - step.variance_renewal) * hn::LoadU(kTag, variance + i) +
                          all(step.variance_renewal) * slope * slope;
    const Vector weight =
        hn::LoadU(kTag, &weights[i]) * all(1 - step.learning_rate * step.weight_decay) -
        all(step.learning_rate) * mean / (hn::Sqrt(square) + all(1e-5F));
    hn::StoreU(hn::Clamp(weight, all(-step.max_weight), all(step.max_weight)), kTag, &weights[i]);
    hn::StoreU(mean, kTag, momentum + i);
    hn::StoreU(square, kTag, variance + i);
    hn::StoreU(hn::Zero(kTag), kTag, gradient + i);
  }
}

}  // namespace
}  // namespace matas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace matas {
namespace {

HWY_EXPORT(Adam);

}  // namespace

void ApplyAdam(AdamStep step, std::span<float> weights, std::span<float> gradient,
               std::span<float> momentum, std::span<float> variance) {
  HWY_DYNAMIC_DISPATCH(Adam)(step, weights, gradient.data(), momentum.data(), variance.data());
}

float ScheduledShare(double progress) {
  return static_cast<float>(std::min(progress / 0.02, 1 - progress));
}

}  // namespace matas
#endif  // HWY_ONCE
