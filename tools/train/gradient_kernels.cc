#include "tools/train/gradient_kernels.h"

#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/train/gradient_kernels.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> kTag;
constexpr hn::RebindToUnsigned<decltype(kTag)> kWords;
constexpr int kLanes = hn::MaxLanes(kTag);
using Vector = hn::Vec<decltype(kTag)>;

HWY_INLINE Vector All(float value) { return hn::Set(kTag, value); }
HWY_INLINE Vector Get(std::span<const float> row, int unit) { return hn::Load(kTag, &row[unit]); }
HWY_INLINE void Increase(std::span<float> row, int unit, Vector by) {
  hn::Store(Get(row, unit) + by, kTag, &row[unit]);
}

// What the second layer gets from a unit of the first.
HWY_INLINE Vector Clipped(float unit) { return hn::Clamp(All(unit), hn::Zero(kTag), All(1)); }
HWY_INLINE Vector ClippedSquare(float unit) { return hn::Min(All(unit * unit), All(1)); }

void AddRowsOfMarks(const Network& network, Viewpoint view, std::span<const int> marks,
                    Network::Row& sums) {
  constexpr hn::ScalableTag<int16_t> kShorts;
  constexpr hn::Rebind<int8_t, decltype(kShorts)> kWeights;
  const auto scale = hn::Set(kShorts, Network::kSumOne / Network::kMarkOne);
  for (const int mark : marks) {
    const Network::MarkRow& row = network.mark_weights[view.MarkFeature(mark)];
    for (size_t unit = 0; unit < row.size(); unit += hn::MaxLanes(kShorts)) {
      const auto weights = hn::PromoteTo(kShorts, hn::Load(kWeights, &row[unit]));
      hn::Store(hn::Load(kShorts, &sums[unit]) + scale * weights, kShorts, &sums[unit]);
    }
  }
}

float ThroughSecond(const Model& model, int head, Pass& pass) {
  Vector output = hn::Zero(kTag);
  for (int unit = 0; unit < Network::kSecondWidth; unit += kLanes) {
    Vector sum = Get(model.vectors.second_bias[head], unit);
    for (int i = 0; i < Network::kFirstWidth; ++i) {
      const auto& [of_unit, of_square] = model.second_weights[head][i];
      sum += hn::MulAdd(Clipped(pass.first[i]), Get(of_unit, unit),
                        ClippedSquare(pass.first[i]) * Get(of_square, unit));
    }
    const Vector rectified = hn::Max(sum, hn::Zero(kTag));
    hn::Store(rectified, kTag, &pass.second[unit]);
    output = hn::MulAdd(rectified, Get(model.vectors.output_weights[head], unit), output);
  }
  return pass.first[0] + hn::ReduceSum(kTag, output);
}

void BackThroughSecond(const Model& model, int head, float output_slope, Pass& pass,
                       Model& gradient) {
  Model::SecondUnits slopes;
  for (int unit = 0; unit < Network::kSecondWidth; unit += kLanes) {
    const Vector value = Get(pass.second, unit);
    const Vector slope = hn::IfThenElseZero(
        value > hn::Zero(kTag), All(output_slope) * Get(model.vectors.output_weights[head], unit));
    hn::Store(slope, kTag, &slopes[unit]);
    Increase(gradient.vectors.output_weights[head], unit, All(output_slope) * value);
    Increase(gradient.vectors.second_bias[head], unit, slope);
  }
  for (int i = 0; i < Network::kFirstWidth; ++i) {
    const Vector value = All(pass.first[i]);
    const auto unclipped = hn::Abs(value) < All(1);
    const Vector by_unit = hn::IfThenElseZero(hn::And(unclipped, value > hn::Zero(kTag)), All(1));
    const Vector by_square = hn::IfThenElseZero(unclipped, value + value);
    const auto& [of_unit, of_square] = model.second_weights[head][i];
    auto& [unit_gradient, square_gradient] = gradient.second_weights[head][i];
    Vector sum = hn::Zero(kTag);
    for (int unit = 0; unit < Network::kSecondWidth; unit += kLanes) {
      const Vector slope = Get(slopes, unit);
      Increase(unit_gradient, unit, slope * Clipped(pass.first[i]));
      Increase(square_gradient, unit, slope * ClippedSquare(pass.first[i]));
      sum += slope * hn::MulAdd(by_unit, Get(of_unit, unit), by_square * Get(of_square, unit));
    }
    pass.first_slopes[i] = hn::ReduceSum(kTag, sum) + (i == 0 ? output_slope : 0);
    gradient.vectors.first_bias[head][i] += pass.first_slopes[i];
  }
}

HWY_INLINE Vector ClippedSums(const Network::Row& sums, int unit) {
  const auto shorts = hn::Load(hn::Rebind<int16_t, decltype(kTag)>(), &sums[unit]);
  const Vector sum =
      hn::ConvertTo(kTag, hn::PromoteTo(hn::RebindToSigned<decltype(kTag)>(), shorts));
  return hn::Clamp(sum * All(1.0F / Network::kSumOne), hn::Zero(kTag), All(1));
}

// A vector of sums at a time, so that the gradient of their weights stays in registers. The slopes
// of every second vector go in the high halves of the words of the one before.
template <bool kHigh>
HWY_INLINE void BackThroughFirstAt(const Model& model, int head, int side, int unit,
                                   std::span<const Pass> passes, Slopes* slopes, Model& gradient) {
  // The weights are copied because in the model they all fall in one set of the cache.
  Vector weights[Network::kFirstWidth];  // NOLINT: std::array drops the vectors' attributes.
  Vector totals[Network::kFirstWidth];   // NOLINT: the same.
  for (int i = 0; i < Network::kFirstWidth; ++i) {
    weights[i] = Get(model.first_weights[head][i][side], unit);
    totals[i] = Get(gradient.first_weights[head][i][side], unit);
  }
  for (size_t sample = 0; sample < passes.size(); ++sample) {
    const Vector sum = ClippedSums(passes[sample].sums[side], unit);
    const Vector square = sum * sum;
    Vector even = hn::Zero(kTag);  // Two halves of the square's slope, to shorten the chain.
    Vector odd = even;
    HWY_UNROLL(16)
    for (int i = 0; i < Network::kFirstWidth; ++i) {
      const Vector slope = All(passes[sample].first_slopes[i]);
      totals[i] = hn::MulAdd(slope, square, totals[i]);
      Vector& half = i % 2 == 0 ? even : odd;
      half = hn::MulAdd(slope, weights[i], half);
    }
    const Vector slope = hn::IfThenElseZero(sum < All(1), (sum + sum) * (even + odd));
    const auto rounded = hn::ShiftRight<16>(hn::BitCast(kWords, slope) + hn::Set(kWords, 0x8000));
    uint32_t* const words = &slopes[2 * sample + side][(kHigh ? unit - kLanes : unit) / 2];
    hn::Store(kHigh ? hn::Load(kWords, words) | hn::ShiftLeft<16>(rounded) : rounded, kWords,
              words);
  }
  HWY_UNROLL(16)
  for (int i = 0; i < Network::kFirstWidth; ++i) {
    hn::Store(totals[i], kTag, &gradient.first_weights[head][i][side][unit]);
  }
}

void BackThroughFirst(const Model& model, int head, std::span<const Pass> passes, Slopes* slopes,
                      Model& gradient) {
  for (int side = 0; side < 2; ++side) {
    for (int unit = 0; unit < Network::kWidth; unit += 2 * kLanes) {
      BackThroughFirstAt<false>(model, head, side, unit, passes, slopes, gradient);
      BackThroughFirstAt<true>(model, head, side, unit + kLanes, passes, slopes, gradient);
    }
  }
}

// As many vectors as stay in registers.
constexpr int kTile = HWY_TARGET <= HWY_AVX3 ? 16 : 8;
static_assert(Network::kMarkWidth % (kTile * kLanes) == 0);

// Adds the slopes from `start` on to a tile of `sums`.
HWY_INLINE void AddTile(const Slopes& slopes, int start, Vector* sums) {
  HWY_UNROLL(8)
  for (int i = 0; i < kTile; i += 2) {
    const auto pair = hn::Load(kWords, &slopes[(start + i * kLanes) / 2]);
    sums[i] += hn::BitCast(kTag, hn::ShiftLeft<16>(pair));
    sums[i + 1] += hn::BitCast(kTag, pair);  // The low half adds under 1%.
  }
}

void Add(const Slopes* slopes, std::span<const uint16_t> views, Model::Row& gradient) {
  for (int start = 0; start < Network::kWidth; start += kTile * kLanes) {
    Vector sums[kTile];  // NOLINT: std::array drops the vectors' attributes.
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) sums[i] = Get(gradient, start + i * kLanes);
    for (const uint16_t view : views) AddTile(slopes[view], start, sums);
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) hn::Store(sums[i], kTag, &gradient[start + i * kLanes]);
  }
}

void AddToMarks(const Slopes& slopes, Viewpoint view, std::span<const int> marks,
                Model::MarkFeatures& gradient) {
  for (int start = 0; start < Network::kMarkWidth; start += kTile * kLanes) {
    Vector tile[kTile];  // NOLINT: std::array drops the vectors' attributes.
    for (Vector& slope : tile) slope = hn::Zero(kTag);
    AddTile(slopes, start, tile);
    for (const int mark : marks) {
      Model::MarkRow& row = gradient[view.MarkFeature(mark)];
      HWY_UNROLL(16)
      for (int i = 0; i < kTile; ++i) Increase(row, start + i * kLanes, tile[i]);
    }
  }
}

}  // namespace
}  // namespace matas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace matas {
namespace {

HWY_EXPORT(AddRowsOfMarks);
HWY_EXPORT(ThroughSecond);
HWY_EXPORT(BackThroughSecond);
HWY_EXPORT(BackThroughFirst);
HWY_EXPORT(Add);
HWY_EXPORT(AddToMarks);

}  // namespace

void AddMarkRows(const Network& network, Viewpoint view, std::span<const int> marks,
                 Network::Row& sums) {
  HWY_DYNAMIC_DISPATCH(AddRowsOfMarks)(network, view, marks, sums);
}

float ForwardFromFirstLayer(const Model& model, int head, Pass& pass) {
  return HWY_DYNAMIC_DISPATCH(ThroughSecond)(model, head, pass);
}

void BackToFirstLayer(const Model& model, int head, float output_slope, Pass& pass,
                      Model& gradient) {
  HWY_DYNAMIC_DISPATCH(BackThroughSecond)(model, head, output_slope, pass, gradient);
}

void BackToSums(const Model& model, int head, std::span<const Pass> passes, Slopes* slopes,
                Model& gradient) {
  HWY_DYNAMIC_DISPATCH(BackThroughFirst)(model, head, passes, slopes, gradient);
}

void AddSlopes(const Slopes* slopes, std::span<const uint16_t> views, Model::Row& gradient) {
  HWY_DYNAMIC_DISPATCH(Add)(slopes, views, gradient);
}

void AddMarkSlopes(const Slopes& slopes, Viewpoint view, std::span<const int> marks,
                   Model::MarkFeatures& gradient) {
  HWY_DYNAMIC_DISPATCH(AddToMarks)(slopes, view, marks, gradient);
}

}  // namespace matas
#endif  // HWY_ONCE
