#include "tools/train/backpropagation.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/train/backpropagation.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Example = Backpropagation::Example;
using Activations = Backpropagation::Activations;

constexpr hn::CappedTag<float, Model::kSliceWidth / 2> kTag;
constexpr int kLanes = hn::MaxLanes(kTag);
using Vector = hn::Vec<decltype(kTag)>;

HWY_INLINE Vector Get(const Model::Row& row, int lane) { return hn::Load(kTag, &row[lane]); }
HWY_INLINE void Increase(Model::Row& row, int lane, Vector by) {
  hn::Store(Get(row, lane) + by, kTag, &row[lane]);
}

void Forward(const Model::Slice& slice, std::span<Example> examples, Activations* activations) {
  for (Example& example : examples) {
    Activations& active = *activations++;
    const auto& output_weights = slice.output_weights[Network::Bucket(example.men)];
    Vector output = hn::Zero(kTag);
    const auto activate = [&](int side, int lane, Vector sum) HWY_ATTR {
      const Vector clipped = hn::Clamp(sum, hn::Zero(kTag), hn::Set(kTag, 1));
      hn::Store(clipped, kTag, &active[side][lane]);
      output = hn::MulAdd(clipped * clipped, Get(output_weights[side], lane), output);
    };
    // Four sums at once hide the latency of addition.
    for (int low = 0, high = kLanes; low < Model::kSliceWidth;
         low = high + kLanes, high = low + kLanes) {
      Vector ours_low = Get(slice.hidden_bias, low);
      Vector ours_high = Get(slice.hidden_bias, high);
      Vector theirs_low = ours_low;
      Vector theirs_high = ours_high;
      for (int man = 0; man < example.men; ++man) {
        const Model::Row& ours = slice.feature_weights[example.features[0][man]];
        const Model::Row& theirs = slice.feature_weights[example.features[1][man]];
        ours_low += Get(ours, low);
        ours_high += Get(ours, high);
        theirs_low += Get(theirs, low);
        theirs_high += Get(theirs, high);
      }
      activate(0, low, ours_low);
      activate(0, high, ours_high);
      activate(1, low, theirs_low);
      activate(1, high, theirs_high);
    }
    example.output += hn::ReduceSum(kTag, output);
  }
}

void Backward(const Model::Slice& slice, std::span<const Example> examples,
              const Activations* activations, Model::Slice& gradient) {
  for (const Example& example : examples) {
    const Activations& active = *activations++;
    const int men = example.men;
    const int bucket = Network::Bucket(men);
    const Vector slope = hn::Set(kTag, example.slope);
    const auto hidden_slope = [&](int side, int lane) HWY_ATTR {
      const Vector clipped = Get(active[side], lane);
      const Vector scaled = slope * clipped;
      Increase(gradient.output_weights[bucket][side], lane, scaled * clipped);
      const Vector result =
          hn::IfThenElseZero(clipped < hn::Set(kTag, 1),
                             (scaled + scaled) * Get(slice.output_weights[bucket][side], lane));
      Increase(gradient.hidden_bias, lane, result);
      return result;
    };
    for (int lane = 0; lane < Model::kSliceWidth; lane += 2 * kLanes) {
      for (int side = 0; side < 2; ++side) {
        const Vector low = hidden_slope(side, lane);
        const Vector high = hidden_slope(side, lane + kLanes);
        for (int man = 0; man < men; ++man) {
          Model::Row& row = gradient.feature_weights[example.features[side][man]];
          Increase(row, lane, low);
          Increase(row, lane + kLanes, high);
        }
      }
    }
  }
}

void Adam(AdamStep step, std::span<float> weights, float* gradient, float* momentum,
          float* variance) {
  const auto all = [](float value) HWY_ATTR { return hn::Set(kTag, value); };
  for (size_t i = 0; i < weights.size(); i += kLanes) {
    // The tiny terms keep the moments of features that never occur from becoming subnormal.
    const Vector slope = hn::Load(kTag, gradient + i) + all(1e-15F);
    const Vector mean = all(0.9F) * hn::Load(kTag, momentum + i) + all(0.1F) * slope;
    const Vector square = all(0.999F) * hn::Load(kTag, variance + i) + all(0.001F) * slope * slope;
    const Vector weight =
        hn::Load(kTag, &weights[i]) * all(1 - step.learning_rate * step.weight_decay) -
        all(step.learning_rate) * mean / (hn::Sqrt(square) + all(1e-5F));
    hn::Store(hn::Clamp(weight, all(-Model::kMaxWeight), all(Model::kMaxWeight)), kTag,
              &weights[i]);
    hn::Store(mean, kTag, momentum + i);
    hn::Store(square, kTag, variance + i);
    hn::Store(hn::Zero(kTag), kTag, gradient + i);
  }
}

}  // namespace
}  // namespace matas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace matas {
namespace {

HWY_EXPORT(Forward);
HWY_EXPORT(Backward);
HWY_EXPORT(Adam);

constexpr size_t kExamplesAtOnce = 1024;

float Logistic(float value) { return 1 / (1 + std::exp(-value)); }

void Describe(const Sample& sample, Backpropagation::Example& example) {
  std::array<Square, 2> kings{};
  sample.ForEachPiece([&](Piece piece, Square square) {
    if (piece.role == Role::kKing) kings[Index(piece.color)] = square;
  });
  const Viewpoint ours(Color::kWhite, kings[0]);
  const Viewpoint theirs(Color::kBlack, kings[1]);
  int men = 0;
  sample.ForEachPiece([&](Piece piece, Square square) {
    example.features[0][men] = ours.Feature(piece, square);
    example.features[1][men++] = theirs.Feature(piece, square);
  });
  example.men = men;
  example.target =
      Logistic(static_cast<float>(sample.centipawns()) / Network::kCentipawnsPerOutput);
  example.output = 0;
}

}  // namespace

double Backpropagation::Run(const Model& model, std::span<const Sample> samples, Model* gradient) {
  activations_.resize(Model::kSlices * kExamplesAtOnce);
  double loss = 0;
  for (; !samples.empty(); samples = samples.subspan(examples_.size())) {
    examples_.resize(std::min(samples.size(), kExamplesAtOnce));
    for (size_t i = 0; i < examples_.size(); ++i) Describe(samples[i], examples_[i]);
    for (int slice = 0; slice < Model::kSlices; ++slice) {
      HWY_DYNAMIC_DISPATCH(Forward)
      (model.slices[slice], examples_, &activations_[slice * kExamplesAtOnce]);
    }
    for (Example& example : examples_) {
      const int bucket = Network::Bucket(example.men);
      const float guess = Logistic(example.output + model.output_bias[bucket]);
      const float error = guess - example.target;
      loss += error * error;
      example.slope = 2 * error * guess * (1 - guess);
      if (gradient != nullptr) gradient->output_bias[bucket] += example.slope;
    }
    for (int slice = 0; gradient != nullptr && slice < Model::kSlices; ++slice) {
      HWY_DYNAMIC_DISPATCH(Backward)
      (model.slices[slice], examples_, &activations_[slice * kExamplesAtOnce],
       gradient->slices[slice]);
    }
  }
  return loss;
}

void ApplyAdam(AdamStep step, Model& model, Model& gradient, Model& momentum, Model& variance) {
  HWY_DYNAMIC_DISPATCH(Adam)
  (step, model.numbers(), gradient.numbers().data(), momentum.numbers().data(),
   variance.numbers().data());
}

}  // namespace matas
#endif  // HWY_ONCE
